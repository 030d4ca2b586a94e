name: bronze axe
description: It gets through a pine in the end, partly by bruising.
value: 19
color: "AC"
equip_slot: weapon
weapon_type: axe
attack_type: slash
speed: 5
stats: {slash_attack: 3, strength: 4}
tool_type: axe
tool_speed: 5
craft:
  type: smith
  level: 2
  xp: 12.5
  inputs: bronze_bar
  tools: hammer
  station: anvil
  ticks: 4
