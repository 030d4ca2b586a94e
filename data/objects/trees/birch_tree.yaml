name: birch tree
description: Thin and white, with the lower bark taken for stationery.
color: "FE"
gather:
  skill: woodcutting
  level: 10
  xp: 25
  tool_type: axe
  success: {base: 0.48, per_level: 0.004, cap: 0.63}
  deplete_timer: 65
  respawn_ticks: 8
  nest_chance: 256
  nest_item: birds_nest
  drops:
    - {item: birch_log}
