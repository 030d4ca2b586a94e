name: augerite arrow
aliases: [arrows]
description: The flights are set at an angle, so it arrives drilling.
value: 58
stackable: true
color: "B3"
requirements: {ranged: 60}
equip_slot: ammo
ammo_for: bow
stats: {ranged_strength: 54}
craft:
  type: fletch
  level: 62
  xp: 90
  inputs: {arrow_shaft: 15, feather: 15, augerite_arrowheads: 15}
  ticks: 8
  quantity: 15
