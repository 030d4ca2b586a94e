name: rubber tree
description: Scarred in herringbone by the tappers. An axe comes back faster than it went in.
color: "90"
gather:
  skill: woodcutting
  level: 30
  xp: 44
  tool_type: axe
  success: {base: 0.45, per_level: 0.004, cap: 0.6}
  deplete_timer: 95
  respawn_ticks: 12
  nest_chance: 256
  nest_item: birds_nest
  drops:
    - {item: rubber_log, weight: 4}
    - {item: latex, weight: 1}
