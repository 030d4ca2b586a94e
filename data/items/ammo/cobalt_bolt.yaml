name: cobalt bolt
aliases: [bolts]
description: It can be dug out of a wall and used again, given a day.
value: 24
stackable: true
color: "21"
requirements: {ranged: 40}
equip_slot: ammo
ammo_for: crossbow
stats: {ranged_strength: 53}
craft:
  type: fletch
  level: 46
  xp: 67
  inputs: {cobalt_bar: 1, feather: 12}
  station: fletching_table
  ticks: 8
  quantity: 12
