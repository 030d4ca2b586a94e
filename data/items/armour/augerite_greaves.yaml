name: augerite greaves
description: Kneeling in them leaves two neat holes in the floor.
value: 2450
color: "B3"
requirements: {defense: 60}
equip_slot: legs
stats:
  ranged_attack: -4
  science_attack: -10
  stab_defense: 46
  slash_defense: 50
  crush_defense: 42
  ranged_defense: 46
  science_defense: -2
craft:
  type: smith
  level: 66
  xp: 194
  inputs: {augerite_bar: 3}
  tools: hammer
  station: anvil
  ticks: 16
