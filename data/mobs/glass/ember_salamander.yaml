name: ember salamander
description: It has found somewhere properly warm at last and will not be moved on.
hitpoints: 83
defense: 74
science: 96
stats: {attack: 24, defense: 37, stab_defense: -37}
attack_type: science
speed: 5
max_hit: 14
attack_verbs: [scalds, spits at]
respawn_ticks: 41
assassin: {counts_as: pipe_salamander}
always_drops: [salamander_hide]
drops:
  - {table: loot_80, weight: 20, quantity: 2}
  - {table: gear_80, weight: 1}
  - {nothing: true, weight: 8}
