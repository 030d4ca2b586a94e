name: bronze cuirass
aliases: [breastplate]
description: Two halves of a hot-water tank, hinged at the side.
value: 76
color: "AC"
equip_slot: body
stats:
  ranged_attack: -7
  science_attack: -16
  stab_defense: 8
  slash_defense: 9
  crush_defense: 7
  ranged_defense: 8
  science_defense: -3
craft:
  type: smith
  level: 9
  xp: 49
  inputs: {bronze_bar: 4}
  tools: hammer
  station: anvil
  ticks: 13
