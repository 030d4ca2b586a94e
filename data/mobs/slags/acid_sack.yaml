name: acid sack
description: >-
  A slug that has made its peace with the ponds. It seals any wound in seconds, unless there is salt in it.
hitpoints: 71
defense: 24
science: 56
stats: {attack: 14, defense: 21, stab_defense: -21}
attack_type: science
speed: 5
max_hit: 9
attack_verbs: [squirts, sprays]
respawn_ticks: 32
assassin: {level: 35, finishing_item: salt}
drops:
  - {table: loot_50, weight: 20, quantity: 2}
  - {table: herbs_mid, weight: 6}
  - {table: gear_50, weight: 2}
