name: iron sword
description: A flat bar with one end sharpened and the other wrapped in hose.
value: 70
color: "F5"
requirements: {attack: 10}
equip_slot: weapon
weapon_type: sword
attack_type: slash
speed: 4
stats: {stab_attack: 6, slash_attack: 12, strength: 12}
craft:
  type: smith
  level: 13
  xp: 29
  inputs: {iron_bar: 2}
  tools: hammer
  station: anvil
  ticks: 7
