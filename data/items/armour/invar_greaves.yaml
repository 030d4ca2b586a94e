name: invar greaves
description: A matched pair, and the only legwear in the market sold with a certificate.
value: 430
color: "97"
requirements: {defense: 30}
equip_slot: legs
stats:
  ranged_attack: -4
  science_attack: -10
  stab_defense: 22
  slash_defense: 23
  crush_defense: 20
  ranged_defense: 22
  science_defense: -2
craft:
  type: smith
  level: 36
  xp: 88
  inputs: {invar_bar: 3}
  tools: hammer
  station: anvil
  ticks: 13
