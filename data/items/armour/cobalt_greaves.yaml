name: cobalt greaves
description: Thickest at the ankle, where most of the local wildlife begins.
value: 815
color: "21"
requirements: {defense: 40}
equip_slot: legs
stats:
  ranged_attack: -4
  science_attack: -10
  stab_defense: 29
  slash_defense: 32
  crush_defense: 26
  ranged_defense: 29
  science_defense: -2
craft:
  type: smith
  level: 46
  xp: 108
  inputs: {cobalt_bar: 3}
  tools: hammer
  station: anvil
  ticks: 13
