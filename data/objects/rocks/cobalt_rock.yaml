name: cobalt rock
description: A pink bloom on the surface gives away the ore behind.
color: "21"
gather:
  skill: mining
  level: 40
  xp: 57
  tool_type: pickaxe
  success: {base: 0.43, per_level: 0.004, cap: 0.58}
  respawn_ticks: 8
  drops:
    - {item: cobalt_ore, weight: 84}
    - {item: cobalt_ore, weight: 14, depletes: true}
    - {table: gems, weight: 1}
