name: keelmetal sword
description: Long and pale, with a row of rivet holes left in for the whistle.
value: 960
color: "6D"
requirements: {attack: 50}
equip_slot: weapon
weapon_type: sword
attack_type: slash
speed: 4
stats: {stab_attack: 25, slash_attack: 50, strength: 50}
craft:
  type: smith
  level: 53
  xp: 86
  inputs: {keelmetal_bar: 2}
  tools: hammer
  station: anvil
  ticks: 9
