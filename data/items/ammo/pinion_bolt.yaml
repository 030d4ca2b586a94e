name: pinion bolt
aliases: [bolts]
description: Its vanes spring open as it leaves the stock, and shut again for the arrival.
value: 305
stackable: true
color: "DE"
requirements: {ranged: 90}
equip_slot: ammo
ammo_for: crossbow
stats: {ranged_strength: 121}
craft:
  type: fletch
  level: 96
  xp: 197
  inputs: {pinion_bar: 1, feather: 12}
  station: fletching_table
  ticks: 10
  quantity: 12
