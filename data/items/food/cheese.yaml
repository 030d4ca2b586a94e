name: cheese
description: A hard white puck that improves with neglect.
value: 20
food: {heal: 4}
craft:
  type: cook
  level: 14
  xp: 17
  inputs: {milk: 2, salt: 1}
  station: range
  byproducts: whey
  ticks: 4
