name: sapphire amulet
description: Cut flat, like the window of an instrument with nothing behind it yet.
value: 1270
color: "21"
equip_slot: neck
craft:
  type: craft
  level: 67
  xp: 161
  inputs: [sapphire, gold_bar, thread]
  station: furnace
  ticks: 13
