name: augerite cuirass
aliases: [breastplate]
description: Studded with cutting teeth. Its owners are seldom embraced.
value: 3300
color: "B3"
requirements: {defense: 60}
equip_slot: body
stats:
  ranged_attack: -7
  science_attack: -16
  stab_defense: 71
  slash_defense: 77
  crush_defense: 64
  ranged_defense: 71
  science_defense: -3
craft:
  type: smith
  level: 68
  xp: 264
  inputs: {augerite_bar: 4}
  tools: hammer
  station: anvil
  ticks: 21
