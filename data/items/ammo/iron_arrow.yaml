name: iron arrow
aliases: [arrows]
description: Goes where it is sent, and leaves a rust mark to prove it.
value: 5
stackable: true
color: "F5"
requirements: {ranged: 10}
equip_slot: ammo
ammo_for: bow
stats: {ranged_strength: 11}
craft:
  type: fletch
  level: 12
  xp: 20
  inputs: {arrow_shaft: 15, feather: 15, iron_arrowheads: 15}
  ticks: 5
  quantity: 15
