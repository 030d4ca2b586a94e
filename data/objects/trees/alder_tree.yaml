name: alder tree
description: It stands with its feet in a leak and does very well.
color: "AD"
gather:
  skill: woodcutting
  level: 20
  xp: 33
  tool_type: axe
  success: {base: 0.47, per_level: 0.004, cap: 0.62}
  deplete_timer: 80
  respawn_ticks: 10
  nest_chance: 256
  nest_item: birds_nest
  drops:
    - {item: alder_log}
