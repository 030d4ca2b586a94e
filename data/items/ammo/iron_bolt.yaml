name: iron bolt
aliases: [bolts]
description: Some still have the thread on, and one has the nut.
value: 4
stackable: true
color: "F5"
requirements: {ranged: 10}
equip_slot: ammo
ammo_for: crossbow
stats: {ranged_strength: 25}
craft:
  type: fletch
  level: 16
  xp: 26.5
  inputs: {iron_bar: 1, feather: 12}
  station: fletching_table
  ticks: 6
  quantity: 12
