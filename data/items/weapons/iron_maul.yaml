name: iron maul
description: Made for driving fence posts, and not told otherwise.
value: 105
color: "F5"
requirements: {strength: 10}
equip_slot: weapon
weapon_type: maul
attack_type: crush
speed: 6
stats: {crush_attack: 14, strength: 41}
two_handed: true
craft:
  type: smith
  level: 17
  xp: 45
  inputs: {iron_bar: 3}
  tools: hammer
  station: anvil
  ticks: 10
