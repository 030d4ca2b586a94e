name: pack leader
description: The biggest of the hounds, grey in the muzzle, with a barrier arm for a chew.
hitpoints: 38
attack: 33
strength: 33
defense: 33
science: 16
stats: {attack: 28, defense: 16, slash_defense: -16, strength: 11}
attack_type: stab
attack_verbs: [savages, drags at]
aggressive: true
respawn_ticks: 29
assassin: {counts_as: slag_hound}
always_drops: [hound_hide]
drops:
  - {table: loot_30, weight: 20}
  - {table: gear_30, weight: 1}
  - {nothing: true, weight: 8}
