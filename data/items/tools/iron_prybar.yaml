name: iron prybar
description: A claw at one end and a chisel at the other, like most scavengers.
value: 35
color: "F5"
requirements: {scavenging: 10}
equip_slot: weapon
weapon_type: prybar
attack_type: crush
speed: 4
stats: {crush_attack: 7, strength: 5}
tool_type: prybar
tool_speed: 4.8
craft:
  type: smith
  level: 12
  xp: 16
  inputs: iron_bar
  tools: hammer
  station: anvil
  ticks: 4
