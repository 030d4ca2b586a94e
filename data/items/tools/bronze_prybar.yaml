name: bronze prybar
description: Opens wrecks that were nearly open already. Any scavenger starts with one.
value: 19
color: "AC"
equip_slot: weapon
weapon_type: prybar
attack_type: crush
speed: 4
stats: {crush_attack: 4, strength: 3}
tool_type: prybar
tool_speed: 5
craft:
  type: smith
  level: 3
  xp: 12.5
  inputs: bronze_bar
  tools: hammer
  station: anvil
  ticks: 4
