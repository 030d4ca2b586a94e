name: fat lump
description: A boulder of grease, bound with hair. Something in the middle has got the idea of moving.
hitpoints: 25
attack: 21
strength: 21
defense: 21
science: 10
stats: {attack: 16, defense: 10, slash_defense: -10, strength: 7}
attack_type: crush
attack_verbs: [rolls over, smothers]
respawn_ticks: 26
drops:
  - {table: loot_20, weight: 20}
  - {item: wax, weight: 5}
  - {table: gear_20, weight: 1}
  - {nothing: true, weight: 8}
