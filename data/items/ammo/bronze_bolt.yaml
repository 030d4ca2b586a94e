name: bronze bolt
aliases: [bolts]
description: A stubby casting with a feather tied on. Any crossbow shoots it.
value: 3
stackable: true
color: "AC"
equip_slot: ammo
ammo_for: crossbow
stats: {ranged_strength: 19}
craft:
  type: fletch
  level: 7
  xp: 21.5
  inputs: {bronze_bar: 1, feather: 12}
  station: fletching_table
  ticks: 6
  quantity: 12
