name: augerite bolt
aliases: [bolts]
description: A little curl of swarf comes out of whatever it hits.
value: 70
stackable: true
color: "B3"
requirements: {ranged: 60}
equip_slot: ammo
ammo_for: crossbow
stats: {ranged_strength: 77}
craft:
  type: fletch
  level: 66
  xp: 109
  inputs: {augerite_bar: 1, feather: 12}
  station: fletching_table
  ticks: 9
  quantity: 12
