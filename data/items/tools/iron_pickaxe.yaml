name: iron pickaxe
description: The pit's standard issue. The handle has been replaced five times and the head twice.
value: 35
color: "F5"
requirements: {mining: 10}
equip_slot: weapon
weapon_type: pickaxe
attack_type: stab
speed: 5
stats: {stab_attack: 5, strength: 7}
tool_type: pickaxe
tool_speed: 4.8
craft:
  type: smith
  level: 11
  xp: 15.5
  inputs: iron_bar
  tools: hammer
  station: anvil
  ticks: 4
