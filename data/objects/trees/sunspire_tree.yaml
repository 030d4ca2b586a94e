name: sunspire tree
description: A single mirrored spike with no branches. It turns a little through the day.
color: "DC"
gather:
  skill: woodcutting
  level: 90
  xp: 149
  tool_type: axe
  success: {base: 0.35, per_level: 0.004, cap: 0.5}
  deplete_timer: 185
  respawn_ticks: 24
  nest_chance: 256
  nest_item: birds_nest
  drops:
    - {item: sunspire_log}
