name: cobalt cuirass
aliases: [breastplate]
description: Heat-blued, with a raised lip at the neck to turn a sliding point.
value: 1085
color: "21"
requirements: {defense: 40}
equip_slot: body
stats:
  ranged_attack: -7
  science_attack: -16
  stab_defense: 45
  slash_defense: 48
  crush_defense: 40
  ranged_defense: 45
  science_defense: -3
craft:
  type: smith
  level: 48
  xp: 147
  inputs: {cobalt_bar: 4}
  tools: hammer
  station: anvil
  ticks: 17
