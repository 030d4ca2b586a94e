name: invar sword
description: It never sticks in the scabbard, whatever the weather is set to.
value: 285
color: "97"
requirements: {attack: 30}
equip_slot: weapon
weapon_type: sword
attack_type: slash
speed: 4
stats: {stab_attack: 14, slash_attack: 29, strength: 29}
craft:
  type: smith
  level: 33
  xp: 58
  inputs: {invar_bar: 2}
  tools: hammer
  station: anvil
  ticks: 9
