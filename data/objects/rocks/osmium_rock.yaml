name: osmium rock
description: A bluish knob that has been sinking into the ground since it arrived.
color: "61"
gather:
  skill: mining
  level: 80
  xp: 126
  tool_type: pickaxe
  success: {base: 0.37, per_level: 0.004, cap: 0.52}
  respawn_ticks: 12
  drops:
    - {item: osmium_ore, weight: 84}
    - {item: osmium_ore, weight: 14, depletes: true}
    - {table: gems_high, weight: 1}
