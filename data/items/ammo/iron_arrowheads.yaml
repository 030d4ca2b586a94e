name: iron arrowheads
description: Barbed, partly on purpose.
value: 2
stackable: true
color: "F5"
craft:
  type: smith
  level: 14
  xp: 17
  inputs: iron_bar
  tools: hammer
  station: anvil
  ticks: 4
  quantity: 15
