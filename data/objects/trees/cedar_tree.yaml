name: cedar tree
description: Its flat boughs have been pruned to clear a ceiling that is no longer there.
color: "A7"
gather:
  skill: woodcutting
  level: 40
  xp: 57
  tool_type: axe
  success: {base: 0.43, per_level: 0.004, cap: 0.58}
  deplete_timer: 110
  respawn_ticks: 14
  nest_chance: 256
  nest_item: birds_nest
  drops:
    - {item: cedar_log}
