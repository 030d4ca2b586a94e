name: platinum rock
description: A thin pale reef, with the firm's survey number painted beside it and underlined.
color: "FE"
gather:
  skill: mining
  level: 65
  xp: 101
  tool_type: pickaxe
  success: {base: 0.39, per_level: 0.004, cap: 0.54}
  respawn_ticks: 10
  drops:
    - {item: platinum_ore, weight: 84}
    - {item: platinum_ore, weight: 14, depletes: true}
    - {table: gems_mid, weight: 1}
