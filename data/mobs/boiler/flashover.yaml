name: flashover
description: >-
  A breaker that tripped, tore loose and kept the spark. It takes insulated gloves to fight and an earthing
  spike to finish.
hitpoints: 102
defense: 34
science: 81
stats: {attack: 20, defense: 31, ranged_defense: -31}
attack_type: science
speed: 5
max_hit: 12
attack_verbs: [arcs through, jolts]
respawn_ticks: 38
assassin: {level: 65, equipment: insulated_gloves, finishing_item: earthing_spike}
always_drops: [processor]
drops:
  - {table: loot_70, weight: 20, quantity: 2}
  - {table: charges_high, weight: 8}
  - {table: gear_70, weight: 2}
