name: mower
description: It leaves everything it passes over twelve millimetres high.
hitpoints: 81
attack: 72
strength: 72
defense: 72
science: 36
stats: {attack: 67, defense: 36, stab_defense: -36, strength: 24}
attack_type: slash
attack_verbs: [mows, stripes]
aggressive: true
respawn_ticks: 41
always_drops: [core]
drops:
  - {table: loot_80, weight: 20}
  - {table: seeds_high, weight: 6}
  - {table: gear_80, weight: 1}
  - {nothing: true, weight: 8}
