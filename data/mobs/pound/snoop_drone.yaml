name: snoop drone
description: >-
  A lens with four rotors. Knocked down, it restarts from its backup, unless it is pinned with an earthing
  spike.
hitpoints: 86
defense: 29
science: 68
stats: {attack: 17, defense: 26, ranged_defense: -26}
attack_type: science
speed: 5
max_hit: 10
attack_verbs: [dazzles, scans]
respawn_ticks: 35
assassin: {level: 50, finishing_item: earthing_spike}
always_drops: [processor]
drops:
  - {table: loot_60, weight: 20, quantity: 2}
  - {table: charges_high, weight: 8}
  - {table: gear_60, weight: 2}
