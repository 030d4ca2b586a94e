name: steel sword
description: Copied from a picture on a biscuit tin, and better than it has any right to be.
value: 110
color: "FA"
requirements: {attack: 20}
equip_slot: weapon
weapon_type: sword
attack_type: slash
speed: 4
stats: {stab_attack: 10, slash_attack: 20, strength: 20}
craft:
  type: smith
  level: 23
  xp: 36
  inputs: {steel_bar: 2}
  tools: hammer
  station: anvil
  ticks: 7
