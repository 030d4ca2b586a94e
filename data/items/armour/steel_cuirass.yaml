name: steel cuirass
aliases: [breastplate]
description: The dent over the heart is the maker's proof that it was tested.
value: 220
color: "FA"
requirements: {defense: 20}
equip_slot: body
stats:
  ranged_attack: -7
  science_attack: -16
  stab_defense: 23
  slash_defense: 25
  crush_defense: 21
  ranged_defense: 23
  science_defense: -3
craft:
  type: smith
  level: 28
  xp: 75
  inputs: {steel_bar: 4}
  tools: hammer
  station: anvil
  ticks: 13
