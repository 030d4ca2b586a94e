name: chorister
description: >-
  Brick red and beaming, with a crossbow under the surplice. He hopes that you are looking forward to it too.
hitpoints: 68
defense: 60
ranged: 78
science: 30
stats: {attack: 55, defense: 30, slash_defense: -30}
attack_type: ranged
speed: 5
max_hit: 12
attack_verbs: [shoots, lets fly at]
respawn_ticks: 37
steal:
  level: 70
  xp: 140
  success: {base: 0.55, per_level: 0.005, cap: 0.7}
  drops:
    - {table: pockets_70}
  damage: 4-7
drops:
  - {table: loot_70, weight: 20, quantity: 2}
  - {table: charges_high, weight: 6}
  - {table: gear_70, weight: 1}
  - {nothing: true, weight: 8}
