name: iron greaves
description: They clank at each step, and squeak at every other.
value: 105
color: "F5"
requirements: {defense: 10}
equip_slot: legs
stats:
  ranged_attack: -4
  science_attack: -10
  stab_defense: 9
  slash_defense: 10
  crush_defense: 8
  ranged_defense: 9
  science_defense: -2
craft:
  type: smith
  level: 16
  xp: 44
  inputs: {iron_bar: 3}
  tools: hammer
  station: anvil
  ticks: 10
