name: parade armour
description: >-
  Gilded plate with motors in it, bought for a shareholders' meeting that was expected to go badly.
hitpoints: 96
attack: 85
strength: 85
defense: 85
science: 42
stats: {attack: 80, defense: 42, crush_defense: -42, strength: 28}
attack_type: slash
attack_verbs: [halberds, spikes]
aggressive: true
respawn_ticks: 45
always_drops: [core]
drops:
  - {table: loot_90, weight: 20}
  - {table: gear_90, weight: 1}
  - {nothing: true, weight: 8}
