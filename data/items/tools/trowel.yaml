name: trowel
description: Plants seeds, and finds every buried cable.
value: 4
tool_type: trowel
craft:
  type: smith
  level: 2
  xp: 12.5
  inputs: bronze_bar
  tools: hammer
  station: anvil
  ticks: 4
