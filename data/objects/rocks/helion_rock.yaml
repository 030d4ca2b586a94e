name: helion rock
description: A slumped, glassy outcrop, baked so many times that it has become something else.
color: "DE"
gather:
  skill: mining
  level: 90
  xp: 149
  tool_type: pickaxe
  success: {base: 0.35, per_level: 0.004, cap: 0.5}
  respawn_ticks: 13
  drops:
    - {item: helion_ore, weight: 84}
    - {item: helion_ore, weight: 14, depletes: true}
    - {table: gems_high, weight: 1}
