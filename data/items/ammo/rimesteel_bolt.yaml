name: rimesteel bolt
aliases: [bolts]
description: Load with gloves. Do not hold it in your mouth while winding.
value: 114
stackable: true
color: "9F"
requirements: {ranged: 70}
equip_slot: ammo
ammo_for: crossbow
stats: {ranged_strength: 91}
craft:
  type: fletch
  level: 76
  xp: 130
  inputs: {rimesteel_bar: 1, feather: 12}
  station: fletching_table
  ticks: 9
  quantity: 12
