name: invar cuirass
aliases: [breastplate]
description: The seams are so true that a hole has been drilled to let the wearer sweat.
value: 575
color: "97"
requirements: {defense: 30}
equip_slot: body
stats:
  ranged_attack: -7
  science_attack: -16
  stab_defense: 33
  slash_defense: 36
  crush_defense: 30
  ranged_defense: 33
  science_defense: -3
craft:
  type: smith
  level: 38
  xp: 120
  inputs: {invar_bar: 4}
  tools: hammer
  station: anvil
  ticks: 17
