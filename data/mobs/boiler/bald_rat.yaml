name: bald rat
description: As big as a sheep, as pink as a ham and faintly visible in the dark.
hitpoints: 66
attack: 58
strength: 58
defense: 58
science: 29
stats: {attack: 53, defense: 29, slash_defense: -29, strength: 19}
attack_type: stab
attack_verbs: [bites, gnaws]
aggressive: true
respawn_ticks: 37
drops:
  - {table: loot_60, weight: 20}
  - {table: herbs_high, weight: 6}
  - {table: gear_60, weight: 1}
  - {nothing: true, weight: 8}
