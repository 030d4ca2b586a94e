name: augerite prybar
description: Where there is no gap, the tip will make one.
value: 830
color: "B3"
requirements: {scavenging: 60}
equip_slot: weapon
weapon_type: prybar
attack_type: crush
speed: 4
stats: {crush_attack: 34, strength: 28}
tool_type: prybar
tool_speed: 3.8
craft:
  type: smith
  level: 62
  xp: 68
  inputs: augerite_bar
  tools: hammer
  station: anvil
  ticks: 6
