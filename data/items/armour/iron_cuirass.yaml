name: iron cuirass
aliases: [breastplate]
description: Overlapping hoops, like a barrel's. It leaves orange stripes on a shirt.
value: 140
color: "F5"
requirements: {defense: 10}
equip_slot: body
stats:
  ranged_attack: -7
  science_attack: -16
  stab_defense: 14
  slash_defense: 15
  crush_defense: 12
  ranged_defense: 14
  science_defense: -3
craft:
  type: smith
  level: 18
  xp: 60
  inputs: {iron_bar: 4}
  tools: hammer
  station: anvil
  ticks: 13
