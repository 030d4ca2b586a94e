name: assembly arm
description: >-
  It has picked up, turned over and put down the same nothing for two centuries, and would love a change.
hitpoints: 13
attack: 10
strength: 10
defense: 10
science: 5
stats: {attack: 5, defense: 5, stab_defense: -5, strength: 3}
attack_type: crush
attack_verbs: [clamps, tightens]
respawn_ticks: 23
always_drops: [relay]
drops:
  - {table: loot_10, weight: 20}
  - {item: wire, weight: 5}
  - {item: nails, weight: 5, quantity: 4-12}
  - {table: gear_10, weight: 1}
  - {nothing: true, weight: 8}
