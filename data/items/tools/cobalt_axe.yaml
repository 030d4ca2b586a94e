name: cobalt axe
description: Resin will not stick to it, nor will the blame.
value: 270
color: "21"
requirements: {woodcutting: 40}
equip_slot: weapon
weapon_type: axe
attack_type: slash
speed: 5
stats: {slash_attack: 18, strength: 23}
tool_type: axe
tool_speed: 4.2
craft:
  type: smith
  level: 41
  xp: 38
  inputs: cobalt_bar
  tools: hammer
  station: anvil
  ticks: 5
