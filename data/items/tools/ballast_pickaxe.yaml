name: ballast pickaxe
description: The miner only lifts it. The rest is between the pick and the rock.
value: 2200
color: "61"
requirements: {mining: 80}
equip_slot: weapon
weapon_type: pickaxe
attack_type: stab
speed: 5
stats: {stab_attack: 40, strength: 49}
tool_type: pickaxe
tool_speed: 3.4
craft:
  type: smith
  level: 81
  xp: 95
  inputs: ballast_bar
  tools: hammer
  station: anvil
  ticks: 6
