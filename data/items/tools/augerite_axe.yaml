name: augerite axe
description: Made for trees that have wire in them.
value: 830
color: "B3"
requirements: {woodcutting: 60}
equip_slot: weapon
weapon_type: axe
attack_type: slash
speed: 5
stats: {slash_attack: 28, strength: 37}
tool_type: axe
tool_speed: 3.8
craft:
  type: smith
  level: 61
  xp: 66
  inputs: augerite_bar
  tools: hammer
  station: anvil
  ticks: 6
