name: garnet amulet
description: It hangs over the breastbone like a warning lamp that has not been wired in.
value: 285
color: "A0"
equip_slot: neck
craft:
  type: craft
  level: 37
  xp: 69
  inputs: [garnet, silver_bar, thread]
  station: furnace
  ticks: 10
