name: pound mastiff
description: A corporal, by the collar. It holds on until given a signature.
hitpoints: 44
attack: 38
strength: 38
defense: 38
science: 19
stats: {attack: 33, defense: 19, slash_defense: -19, strength: 12}
attack_type: stab
attack_verbs: [seizes, impounds]
respawn_ticks: 31
always_drops: [hound_hide]
drops:
  - {table: loot_40, weight: 20}
  - {table: gear_40, weight: 1}
  - {nothing: true, weight: 8}
