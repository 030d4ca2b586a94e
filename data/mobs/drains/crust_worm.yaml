name: crust worm
description: A ridge in the scum with a mouth at the front. It was introduced to aerate the tank.
hitpoints: 23
attack: 19
strength: 19
defense: 19
science: 9
stats: {attack: 14, defense: 9, slash_defense: -9, strength: 6}
attack_type: crush
attack_verbs: [rams, coils round]
respawn_ticks: 25
drops:
  - {table: loot_20, weight: 20}
  - {item: bait, weight: 5, quantity: 4-12}
  - {table: gear_20, weight: 1}
  - {nothing: true, weight: 8}
