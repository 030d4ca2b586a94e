name: keelmetal maul
description: A hollow head half full of shot, so that each blow arrives twice.
value: 1440
color: "6D"
requirements: {strength: 50}
equip_slot: weapon
weapon_type: maul
attack_type: crush
speed: 6
stats: {crush_attack: 60, strength: 102}
two_handed: true
craft:
  type: smith
  level: 57
  xp: 134
  inputs: {keelmetal_bar: 3}
  tools: hammer
  station: anvil
  ticks: 13
