name: convoy escort
description: >-
  A gun on tracks, with icicles on the barrel. It has kept the blankets safe from everyone who needed one.
hitpoints: 105
attack: 1
strength: 1
defense: 84
ranged: 88
attack_type: ranged
stats: {defense: 40, crush_defense: -25, ranged_strength: 25}
attack_verbs: [shells, strafes]
always_drops: [core]
drops:
  - {table: loot_80, weight: 6}
  - {table: parts_high, weight: 3}
  - {item: felt, weight: 2, quantity: 2-4}
  - {table: charges_high, weight: 2}
  - {table: gear_80, weight: 1}
