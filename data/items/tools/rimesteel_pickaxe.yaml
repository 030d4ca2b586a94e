name: rimesteel pickaxe
description: The damp in the seam freezes at its touch and does half the splitting.
value: 1360
color: "9F"
requirements: {mining: 70}
equip_slot: weapon
weapon_type: pickaxe
attack_type: stab
speed: 5
stats: {stab_attack: 34, strength: 41}
tool_type: pickaxe
tool_speed: 3.6
craft:
  type: smith
  level: 71
  xp: 80
  inputs: rimesteel_bar
  tools: hammer
  station: anvil
  ticks: 6
