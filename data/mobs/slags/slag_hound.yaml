name: slag hound
description: A rangy dog with a reflective stripe, which breeds true.
hitpoints: 25
attack: 21
strength: 21
defense: 21
science: 10
stats: {attack: 16, defense: 10, slash_defense: -10, strength: 7}
attack_type: stab
attack_verbs: [bites, worries]
aggressive: true
respawn_ticks: 26
always_drops: [hound_hide]
drops:
  - {table: loot_20, weight: 20}
  - {table: gear_20, weight: 1}
  - {nothing: true, weight: 8}
