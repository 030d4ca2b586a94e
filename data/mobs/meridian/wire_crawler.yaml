name: wire crawler
description: >-
  A line-repair machine, live from end to end. Only someone in insulated gloves can lay a weapon on it.
hitpoints: 44
defense: 14
science: 32
stats: {attack: 8, defense: 12, ranged_defense: -12}
attack_type: science
speed: 5
max_hit: 6
attack_verbs: [shocks, arcs at]
respawn_ticks: 27
assassin: {level: 20, equipment: insulated_gloves}
always_drops: [servo]
drops:
  - {table: loot_20, weight: 20, quantity: 2}
  - {item: wire, weight: 5}
  - {table: gear_20, weight: 2}
