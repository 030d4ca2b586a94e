name: sand raker
description: A low machine with a comb at the back. It has seen what you did to the sand.
hitpoints: 30
attack: 24
strength: 22
defense: 26
stats: {slash_defense: 20, ranged_defense: 20}
attack_type: slash
attack_verbs: [rakes, combs]
always_drops: [servo]
drops:
  - {item: sand, weight: 4}
  - {table: loot_20, weight: 5}
  - {table: gems_low, weight: 2}
  - {table: gear_20, weight: 1}
