name: rimesteel maul
description: The first blow makes armour brittle. The second makes the point.
value: 4050
color: "9F"
requirements: {strength: 70}
equip_slot: weapon
weapon_type: maul
attack_type: crush
speed: 6
stats: {crush_attack: 90, strength: 142}
two_handed: true
craft:
  type: smith
  level: 77
  xp: 236
  inputs: {rimesteel_bar: 3}
  tools: hammer
  station: anvil
  ticks: 16
