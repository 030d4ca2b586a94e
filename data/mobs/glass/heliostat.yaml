name: heliostat
description: A mirror on two legs. Without a mirror visor there is no looking at it long enough to aim.
hitpoints: 110
defense: 37
science: 87
stats: {attack: 22, defense: 33, crush_defense: -33}
attack_type: science
speed: 5
max_hit: 13
attack_verbs: [focuses on, scorches]
respawn_ticks: 39
assassin: {level: 60, equipment: mirror_visor}
always_drops: [processor]
drops:
  - {table: loot_70, weight: 20, quantity: 2}
  - {item: lens, weight: 5}
  - {table: gear_70, weight: 2}
