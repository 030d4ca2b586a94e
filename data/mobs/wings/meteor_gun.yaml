name: meteor gun
description: Twin barrels on a greased ring. It has you down as stony-iron.
hitpoints: 91
defense: 81
ranged: 105
science: 40
stats: {attack: 76, defense: 40, crush_defense: -40}
attack_type: ranged
speed: 5
max_hit: 15
attack_verbs: [shells, strafes]
aggressive: true
respawn_ticks: 43
always_drops: [core]
drops:
  - {table: loot_90, weight: 20}
  - {table: ores_high, weight: 6}
  - {table: gear_90, weight: 1}
  - {nothing: true, weight: 8}
