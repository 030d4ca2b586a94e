name: titanium rock
description: Black, sparkling and hard on the wrists.
color: "6D"
gather:
  skill: mining
  level: 50
  xp: 71
  tool_type: pickaxe
  success: {base: 0.42, per_level: 0.004, cap: 0.57}
  respawn_ticks: 9
  drops:
    - {item: titanium_ore, weight: 84}
    - {item: titanium_ore, weight: 14, depletes: true}
    - {table: gems_mid, weight: 1}
