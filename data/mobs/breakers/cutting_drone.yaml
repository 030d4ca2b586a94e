name: cutting drone
description: A torch with wings. It is marking you out in dotted lines.
hitpoints: 54
attack: 1
strength: 1
defense: 48
science: 56
attack_type: science
max_hit: 7
stats: {ranged_defense: -10, crush_defense: 20}
attack_verbs: [scorches, cuts]
always_drops: [gyro]
drops:
  - {table: loot_50, weight: 5}
  - {table: charges_mid, weight: 4}
  - {item: circuit_board, weight: 2}
  - {table: gear_50, weight: 1}
