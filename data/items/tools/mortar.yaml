name: mortar
description: A fired clay cup and a knob to grind with. All but the simplest stims need one.
value: 8
tool_type: mortar
craft:
  type: craft
  level: 4
  xp: 13
  inputs: {clay: 2}
  station: kiln
  ticks: 4
