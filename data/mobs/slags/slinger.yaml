name: bucket slinger
description: He lowers himself to the ground for fights and shopping.
hitpoints: 28
defense: 24
ranged: 31
science: 12
stats: {attack: 19, defense: 12, ranged_defense: -12}
attack_type: ranged
speed: 5
max_hit: 6
attack_verbs: [slings at, pelts]
aggressive: true
respawn_ticks: 27
drops:
  - {table: loot_20, weight: 20}
  - {item: iron_arrow, weight: 5, quantity: 4-12}
  - {table: gear_20, weight: 1}
  - {nothing: true, weight: 8}
