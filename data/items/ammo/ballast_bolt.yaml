name: ballast bolt
aliases: [bolts]
description: The crossbow goes backwards nearly as memorably.
value: 188
stackable: true
color: "61"
requirements: {ranged: 80}
equip_slot: ammo
ammo_for: crossbow
stats: {ranged_strength: 105}
craft:
  type: fletch
  level: 86
  xp: 172
  inputs: {ballast_bar: 1, feather: 12}
  station: fletching_table
  ticks: 10
  quantity: 12
