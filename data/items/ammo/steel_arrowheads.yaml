name: steel arrowheads
description: Narrow points, sold by the cupful and counted with care.
value: 3
stackable: true
color: "FA"
craft:
  type: smith
  level: 24
  xp: 21
  inputs: steel_bar
  tools: hammer
  station: anvil
  ticks: 4
  quantity: 15
