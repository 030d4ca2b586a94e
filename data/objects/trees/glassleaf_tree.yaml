name: glassleaf tree
description: Its clear leaves chime in the draught. Nobody walks under it in autumn.
color: "9F"
gather:
  skill: woodcutting
  level: 70
  xp: 107
  tool_type: axe
  success: {base: 0.38, per_level: 0.004, cap: 0.53}
  deplete_timer: 155
  respawn_ticks: 20
  nest_chance: 256
  nest_item: birds_nest
  drops:
    - {item: glassleaf_log}
