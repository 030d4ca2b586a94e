name: hot cell arm
description: Precise to a hundredth of a millimetre, and curious about what is inside things.
hitpoints: 80
attack: 71
strength: 71
defense: 71
science: 35
stats: {attack: 66, defense: 35, crush_defense: -35, strength: 23}
attack_type: stab
attack_verbs: [tweezes, dissects]
aggressive: true
respawn_ticks: 40
always_drops: [core]
drops:
  - {table: loot_80, weight: 20}
  - {table: parts_high, weight: 6}
  - {table: gear_80, weight: 1}
  - {nothing: true, weight: 8}
