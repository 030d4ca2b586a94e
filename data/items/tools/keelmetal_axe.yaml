name: keelmetal axe
description: Drawn from the one on a ship's fire point, with the red paint added afterwards.
value: 480
color: "6D"
requirements: {woodcutting: 50}
equip_slot: weapon
weapon_type: axe
attack_type: slash
speed: 5
stats: {slash_attack: 22, strength: 30}
tool_type: axe
tool_speed: 4
craft:
  type: smith
  level: 51
  xp: 46
  inputs: keelmetal_bar
  tools: hammer
  station: anvil
  ticks: 5
