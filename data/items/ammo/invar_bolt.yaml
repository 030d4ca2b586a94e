name: invar bolt
aliases: [bolts]
description: Sits in the groove without a rattle, however long the wait.
value: 13
stackable: true
color: "97"
requirements: {ranged: 30}
equip_slot: ammo
ammo_for: crossbow
stats: {ranged_strength: 42}
craft:
  type: fletch
  level: 36
  xp: 48
  inputs: {invar_bar: 1, feather: 12}
  station: fletching_table
  ticks: 7
  quantity: 12
