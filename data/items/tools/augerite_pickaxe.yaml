name: augerite pickaxe
description: The tip is threaded, and draws itself a little deeper after each swing.
value: 830
color: "B3"
requirements: {mining: 60}
equip_slot: weapon
weapon_type: pickaxe
attack_type: stab
speed: 5
stats: {stab_attack: 28, strength: 34}
tool_type: pickaxe
tool_speed: 3.8
craft:
  type: smith
  level: 61
  xp: 66
  inputs: augerite_bar
  tools: hammer
  station: anvil
  ticks: 6
