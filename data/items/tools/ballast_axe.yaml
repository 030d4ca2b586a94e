name: ballast axe
description: A hatchet to look at. Trees fall over somewhat before they are cut through.
value: 2200
color: "61"
requirements: {woodcutting: 80}
equip_slot: weapon
weapon_type: axe
attack_type: slash
speed: 5
stats: {slash_attack: 40, strength: 53}
tool_type: axe
tool_speed: 3.4
craft:
  type: smith
  level: 81
  xp: 95
  inputs: ballast_bar
  tools: hammer
  station: anvil
  ticks: 6
