name: sleeper drone
description: >-
  It has saved its battery for 212 years for something worth doing. An earthing spike is the only off switch.
hitpoints: 139
defense: 47
science: 110
stats: {attack: 28, defense: 42, stab_defense: -42}
attack_type: science
speed: 5
max_hit: 16
attack_verbs: [lances, burns]
respawn_ticks: 44
assassin: {level: 85, finishing_item: earthing_spike}
always_drops: [core]
drops:
  - {table: loot_90, weight: 20, quantity: 2}
  - {table: charges_high, weight: 8}
  - {table: gear_90, weight: 2}
