name: steel bolt
aliases: [bolts]
description: Square-headed, for making a hole that does not close.
value: 6
stackable: true
color: "FA"
requirements: {ranged: 20}
equip_slot: ammo
ammo_for: crossbow
stats: {ranged_strength: 33}
craft:
  type: fletch
  level: 26
  xp: 39
  inputs: {steel_bar: 1, feather: 12}
  station: fletching_table
  ticks: 7
  quantity: 12
