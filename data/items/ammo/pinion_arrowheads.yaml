name: pinion arrowheads
description: Spilled on a table, they all swing round to point the same way.
value: 245
stackable: true
color: "DE"
craft:
  type: smith
  level: 94
  xp: 135
  inputs: pinion_bar
  tools: hammer
  station: anvil
  ticks: 7
  quantity: 15
