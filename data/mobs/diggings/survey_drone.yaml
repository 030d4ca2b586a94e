name: survey drone
description: It finds the distance to things with a beam, and has turned the beam up to be sure.
hitpoints: 44
attack: 1
strength: 1
defense: 40
science: 48
attack_type: science
max_hit: 6
attack_verbs: [measures, ranges]
stats: {ranged_defense: -10, science_defense: 30}
always_drops: [gyro]
drops:
  - {table: charges_mid, weight: 5}
  - {item: lens, weight: 2}
  - {table: loot_40, weight: 5}
  - {table: gear_40, weight: 1}
