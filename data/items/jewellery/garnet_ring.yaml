name: garnet ring
description: Wide and plain, of the kind that leaves a mark on a jaw. Tuning would make more of it.
value: 285
color: "A0"
equip_slot: ring
craft:
  type: craft
  level: 35
  xp: 67
  inputs: [garnet, silver_bar]
  station: furnace
  ticks: 10
