name: iridium rock
description: The stump of something that hit Icarus very fast, furred with frost.
color: "9F"
gather:
  skill: mining
  level: 70
  xp: 107
  tool_type: pickaxe
  success: {base: 0.38, per_level: 0.004, cap: 0.53}
  respawn_ticks: 11
  drops:
    - {item: iridium_ore, weight: 84}
    - {item: iridium_ore, weight: 14, depletes: true}
    - {table: gems_high, weight: 1}
