name: silver rock
description: Tarnished threads wander through it like a bad wiring job.
color: "FD"
gather:
  skill: mining
  level: 25
  xp: 39
  tool_type: pickaxe
  success: {base: 0.46, per_level: 0.004, cap: 0.61}
  respawn_ticks: 6
  drops:
    - {item: silver_ore, weight: 84}
    - {item: silver_ore, weight: 14, depletes: true}
    - {table: gems, weight: 1}
