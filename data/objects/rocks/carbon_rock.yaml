name: carbon rock
description: A black seam that swallows lamplight and comes off on everything.
color: "F3"
gather:
  skill: mining
  level: 20
  xp: 33
  tool_type: pickaxe
  success: {base: 0.47, per_level: 0.004, cap: 0.62}
  respawn_ticks: 6
  drops:
    - {item: carbon_ore, weight: 84}
    - {item: carbon_ore, weight: 14, depletes: true}
    - {table: gems, weight: 1}
