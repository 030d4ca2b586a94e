name: pinion prybar
description: The Wings' fastenings take it for one of their own and simply undo.
value: 3650
color: "DE"
requirements: {scavenging: 90}
equip_slot: weapon
weapon_type: prybar
attack_type: crush
speed: 4
stats: {crush_attack: 57, strength: 47}
tool_type: prybar
tool_speed: 3.2
craft:
  type: smith
  level: 92
  xp: 131
  inputs: pinion_bar
  tools: hammer
  station: anvil
  ticks: 7
