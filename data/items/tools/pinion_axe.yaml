name: pinion axe
description: It leaves a stump that could be used as a mirror.
value: 3650
color: "DE"
requirements: {woodcutting: 90}
equip_slot: weapon
weapon_type: axe
attack_type: slash
speed: 5
stats: {slash_attack: 47, strength: 62}
tool_type: axe
tool_speed: 3.2
craft:
  type: smith
  level: 91
  xp: 130
  inputs: pinion_bar
  tools: hammer
  station: anvil
  ticks: 7
