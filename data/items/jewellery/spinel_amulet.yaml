name: spinel amulet
description: A red stone in a gold cage. It rattles until it is tuned.
value: 885
color: "C6"
equip_slot: neck
craft:
  type: craft
  level: 57
  xp: 123
  inputs: [spinel, gold_bar, thread]
  station: furnace
  ticks: 12
