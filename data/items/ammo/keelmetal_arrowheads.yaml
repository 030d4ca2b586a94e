name: keelmetal arrowheads
description: Each has a tiny fin, like the ship that it used to be.
value: 32
stackable: true
color: "6D"
craft:
  type: smith
  level: 54
  xp: 49
  inputs: keelmetal_bar
  tools: hammer
  station: anvil
  ticks: 5
  quantity: 15
