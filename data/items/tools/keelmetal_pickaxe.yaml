name: keelmetal pickaxe
description: Forged in one piece, and light enough to swing overhead in a crawlway.
value: 480
color: "6D"
requirements: {mining: 50}
equip_slot: weapon
weapon_type: pickaxe
attack_type: stab
speed: 5
stats: {stab_attack: 22, strength: 28}
tool_type: pickaxe
tool_speed: 4
craft:
  type: smith
  level: 51
  xp: 46
  inputs: keelmetal_bar
  tools: hammer
  station: anvil
  ticks: 5
