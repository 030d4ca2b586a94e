name: steel axe
description: Bright at the edge and black behind. It throws chips the size of toast.
value: 55
color: "FA"
requirements: {woodcutting: 20}
equip_slot: weapon
weapon_type: axe
attack_type: slash
speed: 5
stats: {slash_attack: 9, strength: 12}
tool_type: axe
tool_speed: 4.6
craft:
  type: smith
  level: 21
  xp: 20
  inputs: steel_bar
  tools: hammer
  station: anvil
  ticks: 4
