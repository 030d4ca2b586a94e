name: keelmetal bolt
aliases: [bolts]
description: Hollow, and hoots on the way.
value: 41
stackable: true
color: "6D"
requirements: {ranged: 50}
equip_slot: ammo
ammo_for: crossbow
stats: {ranged_strength: 64}
craft:
  type: fletch
  level: 56
  xp: 81
  inputs: {keelmetal_bar: 1, feather: 12}
  station: fletching_table
  ticks: 8
  quantity: 12
