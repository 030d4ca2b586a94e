name: nickel rock
description: More metal than stone. It rings for some time after each blow.
color: "97"
gather:
  skill: mining
  level: 30
  xp: 44
  tool_type: pickaxe
  success: {base: 0.45, per_level: 0.004, cap: 0.6}
  respawn_ticks: 7
  drops:
    - {item: nickel_ore, weight: 84}
    - {item: nickel_ore, weight: 14, depletes: true}
    - {table: gems, weight: 1}
