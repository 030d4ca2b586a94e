name: cobalt bar
description: A hard, bluish ingot that takes the teeth off a file.
value: 170
color: "21"
craft:
  type: smelt
  level: 40
  xp: 44
  inputs: [cobalt_ore, carbon_ore]
  station: furnace
  ticks: 6
