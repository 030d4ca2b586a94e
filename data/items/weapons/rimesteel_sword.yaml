name: rimesteel sword
description: It trails a thin fog, which hangs about showing where the last stroke went.
value: 2700
color: "9F"
requirements: {attack: 70}
equip_slot: weapon
weapon_type: sword
attack_type: slash
speed: 4
stats: {stab_attack: 38, slash_attack: 75, strength: 75}
craft:
  type: smith
  level: 73
  xp: 151
  inputs: {rimesteel_bar: 2}
  tools: hammer
  station: anvil
  ticks: 11
