name: flour
description: Stone-ground, and some of the stone is included.
value: 6
craft:
  type: cook
  level: 1
  xp: 4.5
  inputs: barley
  station: mill
  ticks: 3
  message: You grind the barley into flour.
