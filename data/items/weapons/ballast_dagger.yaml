name: ballast dagger
description: Dropped point first, it has to be fetched from the floor below.
value: 2200
color: "61"
requirements: {attack: 80}
equip_slot: weapon
weapon_type: dagger
attack_type: stab
speed: 4
stats: {stab_attack: 93, slash_attack: 27, strength: 62}
craft:
  type: smith
  level: 80
  xp: 93
  inputs: ballast_bar
  tools: hammer
  station: anvil
  ticks: 6
