name: ironbark tree
description: Bred to clean up mine waste. The trunk has rusted on the weather side.
color: "83"
gather:
  skill: woodcutting
  level: 50
  xp: 71
  tool_type: axe
  success: {base: 0.42, per_level: 0.004, cap: 0.57}
  deplete_timer: 125
  respawn_ticks: 16
  nest_chance: 256
  nest_item: birds_nest
  drops:
    - {item: ironbark_log}
