name: rivet gun
description: A pneumatic gun on a wandering hose. It is trying to attach things to other things.
hitpoints: 17
defense: 14
ranged: 18
science: 7
stats: {attack: 9, defense: 7, crush_defense: -7}
attack_type: ranged
speed: 5
max_hit: 4
attack_verbs: [rivets, peppers]
respawn_ticks: 24
always_drops: [relay]
drops:
  - {table: loot_10, weight: 20}
  - {item: nails, weight: 5, quantity: 4-12}
  - {table: gear_10, weight: 1}
  - {nothing: true, weight: 8}
