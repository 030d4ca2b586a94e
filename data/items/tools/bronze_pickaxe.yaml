name: bronze pickaxe
description: A soft bronze head on a length of conduit. It mines, slowly, from your pack or your hand.
value: 19
color: "AC"
equip_slot: weapon
weapon_type: pickaxe
attack_type: stab
speed: 5
stats: {stab_attack: 3, strength: 4}
tool_type: pickaxe
tool_speed: 5
craft:
  type: smith
  level: 2
  xp: 12.5
  inputs: bronze_bar
  tools: hammer
  station: anvil
  ticks: 4
