name: Nurse
description: >-
  Broad, padded and warm. Anyone who hears the lullaby is asleep in four bars, so bring ear defenders.
hitpoints: 146
attack: 90
strength: 90
defense: 50
science: 45
stats: {attack: 85, defense: 45, stab_defense: -45, strength: 30}
attack_type: crush
attack_verbs: [swaddles, smacks]
respawn_ticks: 46
assassin: {level: 90, equipment: ear_defenders}
always_drops: [core]
drops:
  - {table: loot_90, weight: 20, quantity: 2}
  - {table: gear_90, weight: 2}
