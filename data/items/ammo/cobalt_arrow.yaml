name: cobalt arrow
aliases: [arrows]
description: Meant for sheet metal. It is rather wasted on anything with fur.
value: 21
stackable: true
color: "21"
requirements: {ranged: 40}
equip_slot: ammo
ammo_for: bow
stats: {ranged_strength: 34}
craft:
  type: fletch
  level: 42
  xp: 54
  inputs: {arrow_shaft: 15, feather: 15, cobalt_arrowheads: 15}
  ticks: 7
  quantity: 15
