name: scrubber
description: A waist-high drum on brushes, with its FULL light on. It has identified you as a mark.
hitpoints: 14
attack: 11
strength: 11
defense: 11
science: 5
stats: {attack: 6, defense: 5, stab_defense: -5, strength: 3}
attack_type: crush
attack_verbs: [scours, buffs]
aggressive: true
respawn_ticks: 23
always_drops: [relay]
drops:
  - {table: loot_10, weight: 20}
  - {table: gear_10, weight: 1}
  - {nothing: true, weight: 8}
