name: ballast prybar
description: Hook it in, let go, and stand well back.
value: 2200
color: "61"
requirements: {scavenging: 80}
equip_slot: weapon
weapon_type: prybar
attack_type: crush
speed: 4
stats: {crush_attack: 49, strength: 40}
tool_type: prybar
tool_speed: 3.4
craft:
  type: smith
  level: 82
  xp: 96
  inputs: ballast_bar
  tools: hammer
  station: anvil
  ticks: 6
