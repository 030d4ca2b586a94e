name: tunnel screamer
description: >-
  A bat that has learned the tram's whistle and improved on it. Nobody gets near one without ear defenders.
hitpoints: 54
defense: 18
science: 42
stats: {attack: 10, defense: 16, ranged_defense: -16}
attack_type: science
speed: 5
max_hit: 7
attack_verbs: [shrieks at, deafens]
respawn_ticks: 29
assassin: {level: 25, equipment: ear_defenders}
drops:
  - {table: loot_30, weight: 20, quantity: 2}
  - {table: gear_30, weight: 2}
