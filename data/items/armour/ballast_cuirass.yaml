name: ballast cuirass
aliases: [breastplate]
description: Nothing has ever knocked its wearer over. Nothing has ever got one up again, either.
value: 8950
color: "61"
requirements: {defense: 80}
equip_slot: body
stats:
  ranged_attack: -7
  science_attack: -16
  stab_defense: 102
  slash_defense: 111
  crush_defense: 92
  ranged_defense: 102
  science_defense: -3
craft:
  type: smith
  level: 88
  xp: 373
  inputs: {ballast_bar: 4}
  tools: hammer
  station: anvil
  ticks: 21
