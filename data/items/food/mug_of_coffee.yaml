name: mug of coffee
description: Black and bitter. It restores a little battery, and lends a spring to Agility.
value: 136
potion:
  boosts: {agility: 3}
  heal: 6
  battery: 8
craft:
  type: cook
  level: 64
  xp: 82
  inputs: coffee
  station: [fire, range]
  ticks: 7
  message: You roast, pound and boil a mug of coffee.
