name: valet
description: It looks at what you are wearing, and a small pilot light comes on.
hitpoints: 93
defense: 83
science: 108
stats: {attack: 27, defense: 41, slash_defense: -41}
attack_type: science
speed: 5
max_hit: 15
attack_verbs: [steams, starches]
respawn_ticks: 44
always_drops: [core]
drops:
  - {table: loot_90, weight: 20}
  - {table: charges_high, weight: 8}
  - {item: pocket_watch, weight: 2}
  - {table: gear_90, weight: 1}
  - {nothing: true, weight: 8}
