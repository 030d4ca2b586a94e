name: slag picker
description: Grey from hat to boots, with a sieve on her back and a firm view of whose heap this is.
hitpoints: 21
attack: 17
strength: 17
defense: 17
science: 8
stats: {attack: 12, defense: 8, slash_defense: -8, strength: 5}
attack_type: crush
attack_verbs: [cudgels, clouts]
respawn_ticks: 25
steal:
  level: 20
  xp: 28
  success: {base: 0.55, per_level: 0.005, cap: 0.7}
  drops:
    - {table: pockets_20}
  damage: 2-3
drops:
  - {table: loot_20, weight: 20}
  - {item: iron_ore, weight: 5}
  - {table: gear_20, weight: 1}
  - {nothing: true, weight: 8}
