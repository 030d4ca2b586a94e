name: steel arrow
aliases: [arrows]
description: The Pest Office buys these by the barrel and asks for them back.
value: 6
stackable: true
color: "FA"
requirements: {ranged: 20}
equip_slot: ammo
ammo_for: bow
stats: {ranged_strength: 18}
craft:
  type: fletch
  level: 22
  xp: 30
  inputs: {arrow_shaft: 15, feather: 15, steel_arrowheads: 15}
  ticks: 6
  quantity: 15
