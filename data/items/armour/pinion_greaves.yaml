name: pinion greaves
description: They flex a moment ahead of the leg, which takes a week to stop minding.
value: 11000
color: "DE"
requirements: {defense: 90}
equip_slot: legs
stats:
  ranged_attack: -4
  science_attack: -10
  stab_defense: 78
  slash_defense: 84
  crush_defense: 70
  ranged_defense: 78
  science_defense: -2
craft:
  type: smith
  level: 96
  xp: 374
  inputs: {pinion_bar: 3}
  tools: hammer
  station: anvil
  ticks: 19
