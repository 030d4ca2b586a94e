name: rimesteel cuirass
aliases: [breastplate]
description: Breath freezes on the breastplate, and friends write in it.
value: 5400
color: "9F"
requirements: {defense: 70}
equip_slot: body
stats:
  ranged_attack: -7
  science_attack: -16
  stab_defense: 86
  slash_defense: 93
  crush_defense: 78
  ranged_defense: 86
  science_defense: -3
craft:
  type: smith
  level: 78
  xp: 315
  inputs: {rimesteel_bar: 4}
  tools: hammer
  station: anvil
  ticks: 21
