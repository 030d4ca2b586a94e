name: steel maul
description: Square in the face and long in the haft. Machines come apart at the seams under it.
value: 165
color: "FA"
requirements: {strength: 20}
equip_slot: weapon
weapon_type: maul
attack_type: crush
speed: 6
stats: {crush_attack: 24, strength: 54}
two_handed: true
craft:
  type: smith
  level: 27
  xp: 56
  inputs: {steel_bar: 3}
  tools: hammer
  station: anvil
  ticks: 10
