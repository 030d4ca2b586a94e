name: ballast greaves
description: The wearer's footprints are used afterwards for planting potatoes.
value: 6700
color: "61"
requirements: {defense: 80}
equip_slot: legs
stats:
  ranged_attack: -4
  science_attack: -10
  stab_defense: 67
  slash_defense: 72
  crush_defense: 60
  ranged_defense: 67
  science_defense: -2
craft:
  type: smith
  level: 86
  xp: 275
  inputs: {ballast_bar: 3}
  tools: hammer
  station: anvil
  ticks: 16
