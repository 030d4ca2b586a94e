name: bailiff
description: >-
  Black serge, a peaked cap and a badge that says CUSTOMER SAFETY. The pockets bulge with other people's
  things.
hitpoints: 49
attack: 43
strength: 43
defense: 43
science: 21
stats: {attack: 38, defense: 21, stab_defense: -21, strength: 14}
attack_type: crush
attack_verbs: [truncheons, distrains]
aggressive: true
respawn_ticks: 32
steal:
  level: 40
  xp: 62
  success: {base: 0.55, per_level: 0.005, cap: 0.7}
  drops:
    - {table: pockets_40}
  damage: 3-5
drops:
  - {table: loot_50, weight: 20}
  - {table: gear_50, weight: 1}
  - {nothing: true, weight: 8}
