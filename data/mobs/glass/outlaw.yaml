name: outlaw
description: Smoked goggles, peeling nose, four other people's belts.
hitpoints: 60
attack: 53
strength: 53
defense: 53
science: 26
stats: {attack: 48, defense: 26, stab_defense: -26, strength: 17}
attack_type: slash
attack_verbs: [carves, jumps]
aggressive: true
respawn_ticks: 35
steal:
  level: 50
  xp: 84
  success: {base: 0.55, per_level: 0.005, cap: 0.7}
  drops:
    - {table: pockets_50}
  damage: 3-6
drops:
  - {table: loot_60, weight: 20, quantity: 2}
  - {item: pocket_watch, weight: 2}
  - {table: gear_60, weight: 1}
  - {nothing: true, weight: 8}
