name: fare dodger
description: Lean and watchful, with bandaged ankles and a story ready about a lost wallet.
hitpoints: 18
attack: 15
strength: 15
defense: 15
science: 7
stats: {attack: 10, defense: 7, slash_defense: -7, strength: 5}
attack_type: crush
attack_verbs: [elbows, kicks]
respawn_ticks: 24
steal:
  level: 10
  xp: 16
  success: {base: 0.55, per_level: 0.005, cap: 0.7}
  drops:
    - {table: pockets_10}
  damage: 1-2
drops:
  - {table: loot_10, weight: 20}
  - {item: ration_token, weight: 5}
  - {table: gear_10, weight: 1}
  - {nothing: true, weight: 8}
