name: steel pickaxe
description: Keeps its point for a whole shift, which removes the excuse for a sit-down.
value: 55
color: "FA"
requirements: {mining: 20}
equip_slot: weapon
weapon_type: pickaxe
attack_type: stab
speed: 5
stats: {stab_attack: 9, strength: 11}
tool_type: pickaxe
tool_speed: 4.6
craft:
  type: smith
  level: 21
  xp: 20
  inputs: steel_bar
  tools: hammer
  station: anvil
  ticks: 4
