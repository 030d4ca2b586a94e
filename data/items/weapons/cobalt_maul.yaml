name: cobalt maul
description: It strikes blue sparks from paving, and from most things that stand on paving.
value: 815
color: "21"
requirements: {strength: 40}
equip_slot: weapon
weapon_type: maul
attack_type: crush
speed: 6
stats: {crush_attack: 47, strength: 84}
two_handed: true
craft:
  type: smith
  level: 47
  xp: 110
  inputs: {cobalt_bar: 3}
  tools: hammer
  station: anvil
  ticks: 13
