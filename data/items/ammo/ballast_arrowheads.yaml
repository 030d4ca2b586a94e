name: ballast arrowheads
description: Pips of metal, no larger than barley and about as heavy as plums.
value: 149
stackable: true
color: "61"
craft:
  type: smith
  level: 84
  xp: 100
  inputs: ballast_bar
  tools: hammer
  station: anvil
  ticks: 6
  quantity: 15
