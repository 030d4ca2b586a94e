name: invar bar
description: The same length at Noon as at midwinter, which can be said of nothing else on Icarus.
value: 90
color: "97"
craft:
  type: smelt
  level: 30
  xp: 30
  inputs: [iron_ore, nickel_ore]
  station: furnace
  ticks: 5
