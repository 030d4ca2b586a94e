name: rimesteel arrow
aliases: [arrows]
description: A line of snow falls along the way it went.
value: 94
stackable: true
color: "9F"
requirements: {ranged: 70}
equip_slot: ammo
ammo_for: bow
stats: {ranged_strength: 65}
craft:
  type: fletch
  level: 72
  xp: 108
  inputs: {arrow_shaft: 15, feather: 15, rimesteel_arrowheads: 15}
  ticks: 8
  quantity: 15
