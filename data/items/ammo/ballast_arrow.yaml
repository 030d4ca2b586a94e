name: ballast arrow
aliases: [arrows]
description: Aim well above the target, and above anything behind the target.
value: 152
stackable: true
color: "61"
requirements: {ranged: 80}
equip_slot: ammo
ammo_for: bow
stats: {ranged_strength: 77}
craft:
  type: fletch
  level: 82
  xp: 145
  inputs: {arrow_shaft: 15, feather: 15, ballast_arrowheads: 15}
  ticks: 9
  quantity: 15
