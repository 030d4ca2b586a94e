name: gate turret
description: It runs along a rail in the ceiling, and says thank you after each burst.
hitpoints: 57
defense: 50
ranged: 65
science: 25
stats: {attack: 45, defense: 25, crush_defense: -25}
attack_type: ranged
speed: 5
max_hit: 10
attack_verbs: [fires on, tickets]
aggressive: true
respawn_ticks: 34
always_drops: [gyro]
drops:
  - {table: loot_50, weight: 20}
  - {item: lens, weight: 5}
  - {table: gear_50, weight: 1}
  - {nothing: true, weight: 8}
