name: salt rock
description: A dirty white crust, licked smooth at goat height.
color: "FF"
gather:
  skill: mining
  level: 15
  xp: 30
  tool_type: pickaxe
  success: {base: 0.47, per_level: 0.004, cap: 0.62}
  respawn_ticks: 5
  drops:
    - {item: salt, weight: 84}
    - {item: salt, weight: 14, depletes: true}
    - {table: gems, weight: 1}
