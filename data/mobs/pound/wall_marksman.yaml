name: wall marksman
description: Each of her bolts has a summons wrapped round it.
hitpoints: 53
defense: 46
ranged: 60
science: 23
stats: {attack: 41, defense: 23, slash_defense: -23}
attack_type: ranged
speed: 5
max_hit: 9
attack_verbs: [shoots, serves notice on]
aggressive: true
respawn_ticks: 33
drops:
  - {table: loot_50, weight: 20}
  - {item: steel_bolt, weight: 5, quantity: 4-12}
  - {table: gear_50, weight: 1}
  - {nothing: true, weight: 8}
