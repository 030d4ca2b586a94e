name: keelmetal bar
description: Ships' backbones were made of this. Part of a serial number has survived the melt.
value: 300
color: "6D"
craft:
  type: smelt
  level: 50
  xp: 54
  inputs: [titanium_ore, avionic_scrap]
  station: furnace
  ticks: 6
