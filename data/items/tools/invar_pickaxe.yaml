name: invar pickaxe
description: The head never works loose, so the miner behind can stand closer.
value: 144
color: "97"
requirements: {mining: 30}
equip_slot: weapon
weapon_type: pickaxe
attack_type: stab
speed: 5
stats: {stab_attack: 13, strength: 16}
tool_type: pickaxe
tool_speed: 4.4
craft:
  type: smith
  level: 31
  xp: 31
  inputs: invar_bar
  tools: hammer
  station: anvil
  ticks: 5
