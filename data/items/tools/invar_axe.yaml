name: invar axe
description: It lands in the same cut every time, even when that was the wrong place.
value: 144
color: "97"
requirements: {woodcutting: 30}
equip_slot: weapon
weapon_type: axe
attack_type: slash
speed: 5
stats: {slash_attack: 13, strength: 17}
tool_type: axe
tool_speed: 4.4
craft:
  type: smith
  level: 31
  xp: 31
  inputs: invar_bar
  tools: hammer
  station: anvil
  ticks: 5
