name: pinion arrow
aliases: [arrows]
description: It trims itself in flight, with a faint ticking.
value: 245
stackable: true
color: "DE"
requirements: {ranged: 90}
equip_slot: ammo
ammo_for: bow
stats: {ranged_strength: 89}
craft:
  type: fletch
  level: 92
  xp: 169
  inputs: {arrow_shaft: 15, feather: 15, pinion_arrowheads: 15}
  ticks: 9
  quantity: 15
