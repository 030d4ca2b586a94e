name: pinion cuirass
aliases: [breastplate]
description: Six hundred small vanes that close up by themselves just before a blow lands.
value: 14700
color: "DE"
requirements: {defense: 90}
equip_slot: body
stats:
  ranged_attack: -7
  science_attack: -16
  stab_defense: 120
  slash_defense: 129
  crush_defense: 108
  ranged_defense: 120
  science_defense: -3
craft:
  type: smith
  level: 99
  xp: 508
  inputs: {pinion_bar: 4}
  tools: hammer
  station: anvil
  ticks: 25
