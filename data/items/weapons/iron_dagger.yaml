name: iron dagger
description: A spike with opinions about being a knife. Keep it dry.
value: 35
color: "F5"
requirements: {attack: 10}
equip_slot: weapon
weapon_type: dagger
attack_type: stab
speed: 4
stats: {stab_attack: 13, slash_attack: 4, strength: 8}
craft:
  type: smith
  level: 10
  xp: 15.5
  inputs: iron_bar
  tools: hammer
  station: anvil
  ticks: 4
