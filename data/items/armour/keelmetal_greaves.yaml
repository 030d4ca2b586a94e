name: keelmetal greaves
description: Patterned on landing legs, down to the little dampers.
value: 1440
color: "6D"
requirements: {defense: 50}
equip_slot: legs
stats:
  ranged_attack: -4
  science_attack: -10
  stab_defense: 38
  slash_defense: 40
  crush_defense: 34
  ranged_defense: 38
  science_defense: -2
craft:
  type: smith
  level: 56
  xp: 131
  inputs: {keelmetal_bar: 3}
  tools: hammer
  station: anvil
  ticks: 13
