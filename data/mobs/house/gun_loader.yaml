name: loader
description: >-
  A tweed-covered machine with a gun in each of four hands. It calls "Pull" and waits for you to run.
hitpoints: 86
defense: 76
ranged: 99
science: 38
stats: {attack: 71, defense: 38, slash_defense: -38}
attack_type: ranged
speed: 5
max_hit: 14
attack_verbs: [pots, wings]
aggressive: true
respawn_ticks: 42
always_drops: [core]
drops:
  - {table: loot_80, weight: 20}
  - {item: rimesteel_bolt, weight: 5, quantity: 4-12}
  - {table: gear_80, weight: 1}
  - {nothing: true, weight: 8}
