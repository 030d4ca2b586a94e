name: coke beetle
description: A beetle like a lump of fuel with legs. It glows at the joints after meals.
hitpoints: 8
attack: 5
strength: 5
defense: 5
science: 2
attack_type: crush
attack_verbs: [nips, butts]
respawn_ticks: 21
drops:
  - {table: loot_1, weight: 20}
  - {item: charcoal, weight: 5}
  - {table: gear_1, weight: 1}
  - {nothing: true, weight: 8}
