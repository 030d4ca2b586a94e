name: cablewood tree
description: Seven stems wound round each other, designed to be harvested as bridge.
color: "8A"
gather:
  skill: woodcutting
  level: 60
  xp: 89
  tool_type: axe
  success: {base: 0.4, per_level: 0.004, cap: 0.55}
  deplete_timer: 140
  respawn_ticks: 18
  nest_chance: 256
  nest_item: birds_nest
  drops:
    - {item: cablewood_log}
