name: gold bar
description: Too soft for a blade and too heavy for a pan, so it goes to the jewellers.
value: 205
color: "DC"
craft:
  type: smelt
  level: 45
  xp: 49
  inputs: gold_ore
  station: furnace
  ticks: 6
