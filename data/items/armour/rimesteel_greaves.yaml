name: rimesteel greaves
description: Puddles crackle as they pass.
value: 4050
color: "9F"
requirements: {defense: 70}
equip_slot: legs
stats:
  ranged_attack: -4
  science_attack: -10
  stab_defense: 56
  slash_defense: 61
  crush_defense: 51
  ranged_defense: 56
  science_defense: -2
craft:
  type: smith
  level: 76
  xp: 232
  inputs: {rimesteel_bar: 3}
  tools: hammer
  station: anvil
  ticks: 16
