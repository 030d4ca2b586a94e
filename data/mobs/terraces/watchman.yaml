name: watchman
description: >-
  He is paid by the street to walk up it, and by the next street to stay there. His pockets take Thieving
  level 40.
hitpoints: 40
attack: 34
strength: 32
defense: 34
stats: {defense: 20}
attack_verbs: [truncheons, collars]
drops:
  - {table: loot_30, weight: 7}
  - {table: gear_30, weight: 1}
  - {nothing: true, weight: 2}
steal:
  level: 40
  xp: 62
  success: {base: 0.55, per_level: 0.005, cap: 0.7}
  damage: 3
  drops: [{table: pockets_40}]
  fail_message: The watchman asks what all this is, then, and hits it.
