name: keelmetal cuirass
aliases: [breastplate]
description: Framed and plated as a hull would be. It has a load line.
value: 1920
color: "6D"
requirements: {defense: 50}
equip_slot: body
stats:
  ranged_attack: -7
  science_attack: -16
  stab_defense: 57
  slash_defense: 62
  crush_defense: 52
  ranged_defense: 57
  science_defense: -3
craft:
  type: smith
  level: 58
  xp: 178
  inputs: {keelmetal_bar: 4}
  tools: hammer
  station: anvil
  ticks: 17
