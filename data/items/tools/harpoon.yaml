name: harpoon
description: A barbed steel head on a line, for fish too large to be persuaded.
value: 110
tool_type: harpoon
tool_speed: 3.5
craft:
  type: smith
  level: 28
  xp: 40
  inputs: {steel_bar: 2}
  tools: hammer
  station: anvil
  ticks: 7
