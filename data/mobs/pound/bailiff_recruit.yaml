name: bailiff recruit
description: The helmet is held up by the ears. He has his first receipt book and is dying to use it.
hitpoints: 39
attack: 34
strength: 34
defense: 34
science: 17
stats: {attack: 29, defense: 17, slash_defense: -17, strength: 11}
attack_type: crush
attack_verbs: [knocks on, cautions]
respawn_ticks: 30
steal:
  level: 30
  xp: 44
  success: {base: 0.55, per_level: 0.005, cap: 0.7}
  drops:
    - {table: pockets_30}
  damage: 2-4
drops:
  - {table: loot_40, weight: 20}
  - {table: gear_40, weight: 1}
  - {nothing: true, weight: 8}
