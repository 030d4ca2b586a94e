name: tungsten rock
description: The floor under it is littered with the tips of picks.
color: "B3"
gather:
  skill: mining
  level: 60
  xp: 89
  tool_type: pickaxe
  success: {base: 0.4, per_level: 0.004, cap: 0.55}
  respawn_ticks: 10
  drops:
    - {item: tungsten_ore, weight: 84}
    - {item: tungsten_ore, weight: 14, depletes: true}
    - {table: gems_mid, weight: 1}
