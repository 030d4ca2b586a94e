name: gold rock
description: White quartz with a yellow line through it, much fingered.
color: "DC"
gather:
  skill: mining
  level: 45
  xp: 67
  tool_type: pickaxe
  success: {base: 0.42, per_level: 0.004, cap: 0.57}
  respawn_ticks: 8
  drops:
    - {item: gold_ore, weight: 84}
    - {item: gold_ore, weight: 14, depletes: true}
    - {table: gems, weight: 1}
