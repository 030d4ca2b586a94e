name: steel greaves
description: Jointed at the knee with the hinges from a good oven.
value: 165
color: "FA"
requirements: {defense: 20}
equip_slot: legs
stats:
  ranged_attack: -4
  science_attack: -10
  stab_defense: 15
  slash_defense: 16
  crush_defense: 14
  ranged_defense: 15
  science_defense: -2
craft:
  type: smith
  level: 26
  xp: 55
  inputs: {steel_bar: 3}
  tools: hammer
  station: anvil
  ticks: 10
