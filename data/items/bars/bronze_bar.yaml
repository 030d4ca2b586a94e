name: bronze bar
description: Cast in a bread tin, and still faintly marked WHOLEMEAL.
value: 12
color: "AC"
craft:
  type: smelt
  level: 1
  xp: 12
  inputs: [copper_ore, tin_ore]
  station: furnace
  ticks: 4
