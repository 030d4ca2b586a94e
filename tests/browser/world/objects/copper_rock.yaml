name: copper rock
gather:
  skill: mining
  tool_type: pickaxe
  success: {base: 1}
  respawn_ticks: 100000
  drops: [{item: copper_ore, xp: 100, depletes: true}]
