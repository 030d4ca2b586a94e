name: invar arrow
aliases: [arrows]
description: The second tends to split the first, which gets expensive.
value: 12
stackable: true
color: "97"
requirements: {ranged: 30}
equip_slot: ammo
ammo_for: bow
stats: {ranged_strength: 26}
craft:
  type: fletch
  level: 32
  xp: 38
  inputs: {arrow_shaft: 15, feather: 15, invar_arrowheads: 15}
  ticks: 6
  quantity: 15
