name: bailiff sergeant
description: He has a neck like a bollard, and has once repossessed a bollard.
hitpoints: 64
attack: 56
strength: 56
defense: 56
science: 28
stats: {attack: 51, defense: 28, stab_defense: -28, strength: 18}
attack_type: crush
attack_verbs: [batters, evicts]
aggressive: true
respawn_ticks: 36
assassin: {counts_as: bailiff}
steal:
  level: 60
  xp: 110
  success: {base: 0.55, per_level: 0.005, cap: 0.7}
  drops:
    - {table: pockets_60}
  damage: 4-7
drops:
  - {table: loot_60, weight: 20}
  - {table: gear_60, weight: 1}
  - {nothing: true, weight: 8}
