name: platinum bar
description: It has never tarnished and gives the impression that it never would.
value: 605
color: "FE"
craft:
  type: smelt
  level: 65
  xp: 83
  inputs: platinum_ore
  station: furnace
  ticks: 7
