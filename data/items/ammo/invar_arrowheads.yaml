name: invar arrowheads
description: Any one of them weighs the same as any other.
value: 9
stackable: true
color: "97"
craft:
  type: smith
  level: 34
  xp: 33
  inputs: invar_bar
  tools: hammer
  station: anvil
  ticks: 5
  quantity: 15
