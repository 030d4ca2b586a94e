name: dried elder
description: She weighs about as much as her hat did. The burning glass on her staff is in perfect order.
hitpoints: 78
defense: 69
science: 90
stats: {attack: 23, defense: 34, slash_defense: -34}
attack_type: science
speed: 5
max_hit: 13
attack_verbs: [blesses, sears]
respawn_ticks: 40
steal:
  level: 80
  xp: 175
  success: {base: 0.55, per_level: 0.005, cap: 0.7}
  drops:
    - {table: pockets_80}
  damage: 5-8
drops:
  - {table: loot_80, weight: 20, quantity: 2}
  - {table: charges_high, weight: 8}
  - {table: gear_80, weight: 1}
  - {nothing: true, weight: 8}
