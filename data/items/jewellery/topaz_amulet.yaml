name: topaz amulet
description: Set in a gold coil whose ends are left free for the tuner.
value: 645
color: "DC"
equip_slot: neck
craft:
  type: craft
  level: 47
  xp: 94
  inputs: [topaz, gold_bar, thread]
  station: furnace
  ticks: 11
