name: pinion pickaxe
description: A sliver of a thing that finds the flaw in a stone and rings when it has.
value: 3650
color: "DE"
requirements: {mining: 90}
equip_slot: weapon
weapon_type: pickaxe
attack_type: stab
speed: 5
stats: {stab_attack: 47, strength: 57}
tool_type: pickaxe
tool_speed: 3.2
craft:
  type: smith
  level: 91
  xp: 130
  inputs: pinion_bar
  tools: hammer
  station: anvil
  ticks: 7
