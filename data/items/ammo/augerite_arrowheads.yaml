name: augerite arrowheads
description: They could be mistaken for wood screws, once.
value: 55
stackable: true
color: "B3"
craft:
  type: smith
  level: 64
  xp: 70
  inputs: augerite_bar
  tools: hammer
  station: anvil
  ticks: 6
  quantity: 15
