name: invar prybar
description: Ground to slip into a panel gap of exactly the regulation width.
value: 144
color: "97"
requirements: {scavenging: 30}
equip_slot: weapon
weapon_type: prybar
attack_type: crush
speed: 4
stats: {crush_attack: 16, strength: 13}
tool_type: prybar
tool_speed: 4.4
craft:
  type: smith
  level: 32
  xp: 31
  inputs: invar_bar
  tools: hammer
  station: anvil
  ticks: 5
