name: whirlpool eel
description: It has swum in a circle all its life, and is longer on one side.
hitpoints: 18
attack: 15
strength: 15
defense: 15
science: 7
stats: {attack: 10, defense: 7, slash_defense: -7, strength: 5}
attack_type: stab
attack_verbs: [snaps at, lashes]
aggressive: true
respawn_ticks: 24
drops:
  - {table: loot_10, weight: 20}
  - {item: raw_carp, weight: 5}
  - {table: gear_10, weight: 1}
  - {nothing: true, weight: 8}
