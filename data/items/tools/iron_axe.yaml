name: iron axe
description: A plain wedge on a birch haft, with a wet rag round the neck to keep it tight.
value: 35
color: "F5"
requirements: {woodcutting: 10}
equip_slot: weapon
weapon_type: axe
attack_type: slash
speed: 5
stats: {slash_attack: 5, strength: 7}
tool_type: axe
tool_speed: 4.8
craft:
  type: smith
  level: 11
  xp: 15.5
  inputs: iron_bar
  tools: hammer
  station: anvil
  ticks: 4
