name: rimesteel prybar
description: Held against a seized bolt for a count of ten, it shrinks the thing loose.
value: 1360
color: "9F"
requirements: {scavenging: 70}
equip_slot: weapon
weapon_type: prybar
attack_type: crush
speed: 4
stats: {crush_attack: 41, strength: 34}
tool_type: prybar
tool_speed: 3.6
craft:
  type: smith
  level: 72
  xp: 81
  inputs: rimesteel_bar
  tools: hammer
  station: anvil
  ticks: 6
