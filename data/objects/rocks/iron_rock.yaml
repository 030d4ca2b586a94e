name: iron rock
description: Rust runs down it in stripes. Dropped tools lean towards it.
color: "83"
gather:
  skill: mining
  level: 10
  xp: 25
  tool_type: pickaxe
  success: {base: 0.48, per_level: 0.004, cap: 0.63}
  respawn_ticks: 5
  drops:
    - {item: iron_ore, weight: 84}
    - {item: iron_ore, weight: 14, depletes: true}
    - {table: gems, weight: 1}
