name: moissanite amulet
description: A starburst that would suit a chandelier, and could be tuned to suit a fighter.
value: 3650
color: "9F"
equip_slot: neck
craft:
  type: craft
  level: 87
  xp: 262
  inputs: [moissanite, platinum_bar, thread]
  station: furnace
  ticks: 15
