name: bronze arrow
aliases: [arrows]
description: Hen feathers at one end and optimism at the other. Any bow shoots it.
value: 4
stackable: true
color: "AC"
equip_slot: ammo
ammo_for: bow
stats: {ranged_strength: 7}
craft:
  type: fletch
  level: 1
  xp: 15
  inputs: {arrow_shaft: 15, feather: 15, bronze_arrowheads: 15}
  ticks: 5
  quantity: 15
