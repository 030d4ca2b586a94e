name: keelmetal arrow
aliases: [arrows]
description: It flies flat for so long that the curve of the valley starts to matter.
value: 35
stackable: true
color: "6D"
requirements: {ranged: 50}
equip_slot: ammo
ammo_for: bow
stats: {ranged_strength: 44}
craft:
  type: fletch
  level: 52
  xp: 66
  inputs: {arrow_shaft: 15, feather: 15, keelmetal_arrowheads: 15}
  ticks: 7
  quantity: 15
