name: cobalt arrowheads
description: Three-edged and blue. They work their way out through the bottom of any bag.
value: 18
stackable: true
color: "21"
craft:
  type: smith
  level: 44
  xp: 40
  inputs: cobalt_bar
  tools: hammer
  station: anvil
  ticks: 5
  quantity: 15
