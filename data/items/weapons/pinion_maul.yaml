name: pinion maul
description: Balanced like a wing joint, so that a push of one finger starts it round.
value: 11000
color: "DE"
requirements: {strength: 90}
equip_slot: weapon
weapon_type: maul
attack_type: crush
speed: 6
stats: {crush_attack: 125, strength: 188}
two_handed: true
craft:
  type: smith
  level: 97
  xp: 378
  inputs: {pinion_bar: 3}
  tools: hammer
  station: anvil
  ticks: 19
