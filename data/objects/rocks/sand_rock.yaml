name: sand rock
description: Sand that has sat still long enough to think it is stone.
color: "DF"
gather:
  skill: mining
  level: 5
  xp: 21.5
  tool_type: pickaxe
  success: {base: 0.49, per_level: 0.01, cap: 0.74}
  respawn_ticks: 4
  drops:
    - {item: sand, weight: 84}
    - {item: sand, weight: 14, depletes: true}
    - {table: gems, weight: 1}
