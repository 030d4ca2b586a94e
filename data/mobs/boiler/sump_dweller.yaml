name: sump dweller
description: Descended from something in a packed lunch. It has a good many eyes and keeps them all on you.
hitpoints: 129
defense: 43
science: 103
stats: {attack: 26, defense: 39, slash_defense: -39}
attack_type: science
speed: 5
max_hit: 15
attack_verbs: [irradiates, glows at]
aggressive: true
respawn_ticks: 43
assassin: {level: 80}
drops:
  - {table: loot_90, weight: 20, quantity: 2}
  - {table: gems_high, weight: 6}
  - {table: gear_90, weight: 2}
