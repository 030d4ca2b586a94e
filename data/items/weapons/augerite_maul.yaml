name: augerite maul
description: Three toothed cones from a boring machine, which still spin on impact.
value: 2450
color: "B3"
requirements: {strength: 60}
equip_slot: weapon
weapon_type: maul
attack_type: crush
speed: 6
stats: {crush_attack: 74, strength: 121}
two_handed: true
craft:
  type: smith
  level: 67
  xp: 198
  inputs: {augerite_bar: 3}
  tools: hammer
  station: anvil
  ticks: 16
