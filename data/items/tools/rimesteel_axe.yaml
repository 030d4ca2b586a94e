name: rimesteel axe
description: Sap freezes ahead of the edge, and the trunk parts with a clink.
value: 1360
color: "9F"
requirements: {woodcutting: 70}
equip_slot: weapon
weapon_type: axe
attack_type: slash
speed: 5
stats: {slash_attack: 34, strength: 45}
tool_type: axe
tool_speed: 3.6
craft:
  type: smith
  level: 71
  xp: 80
  inputs: rimesteel_bar
  tools: hammer
  station: anvil
  ticks: 6
