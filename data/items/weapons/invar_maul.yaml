name: invar maul
description: The head began as a standard weight. It is still exactly ten kilograms.
value: 430
color: "97"
requirements: {strength: 30}
equip_slot: weapon
weapon_type: maul
attack_type: crush
speed: 6
stats: {crush_attack: 35, strength: 68}
two_handed: true
craft:
  type: smith
  level: 37
  xp: 90
  inputs: {invar_bar: 3}
  tools: hammer
  station: anvil
  ticks: 13
