name: clay rock
description: A soft grey bank that keeps the shape of every pick that has hit it.
color: "B4"
gather:
  skill: mining
  level: 1
  xp: 17.5
  tool_type: pickaxe
  success: {base: 0.5, per_level: 0.01, cap: 0.75}
  respawn_ticks: 4
  drops:
    - {item: clay, weight: 84}
    - {item: clay, weight: 14, depletes: true}
    - {table: gems, weight: 1}
