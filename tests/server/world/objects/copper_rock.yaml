name: copper rock
gather:
  skill: mining
  level: 1
  tool_type: pickaxe
  success: {base: 0.9, per_level: 0.01, cap: 0.95}
  respawn_ticks: 100000
  drops: [{item: copper_ore, xp: 17.5, depletes: true}]
