name: rimesteel arrowheads
description: They freeze into a lump and have to be knocked apart.
value: 90
stackable: true
color: "9F"
craft:
  type: smith
  level: 74
  xp: 84
  inputs: rimesteel_bar
  tools: hammer
  station: anvil
  ticks: 6
  quantity: 15
