name: steel prybar
description: Springy enough to throw a hatch, or its user, across a field.
value: 55
color: "FA"
requirements: {scavenging: 20}
equip_slot: weapon
weapon_type: prybar
attack_type: crush
speed: 4
stats: {crush_attack: 11, strength: 9}
tool_type: prybar
tool_speed: 4.6
craft:
  type: smith
  level: 22
  xp: 20.5
  inputs: steel_bar
  tools: hammer
  station: anvil
  ticks: 4
