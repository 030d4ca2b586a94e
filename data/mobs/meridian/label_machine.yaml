name: labelling machine
description: It fires staples at anything without a postcode.
hitpoints: 25
defense: 21
ranged: 27
science: 10
stats: {attack: 16, defense: 10, crush_defense: -10}
attack_type: ranged
speed: 5
max_hit: 5
attack_verbs: [staples, franks]
respawn_ticks: 26
always_drops: [servo]
drops:
  - {table: loot_20, weight: 20}
  - {item: thread, weight: 5}
  - {table: gear_20, weight: 1}
  - {nothing: true, weight: 8}
