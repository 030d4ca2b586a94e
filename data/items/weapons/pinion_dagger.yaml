name: pinion dagger
description: Shaped like a flight feather, and visible edge-on only as a bad idea.
value: 3650
color: "DE"
requirements: {attack: 90}
equip_slot: weapon
weapon_type: dagger
attack_type: stab
speed: 4
stats: {stab_attack: 109, slash_attack: 31, strength: 73}
craft:
  type: smith
  level: 90
  xp: 128
  inputs: pinion_bar
  tools: hammer
  station: anvil
  ticks: 7
