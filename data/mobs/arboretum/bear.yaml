name: bear
description: >-
  Brown, stout and descended from performers. It holds out a paw for a bun first, and you have no bun.
hitpoints: 86
attack: 68
strength: 74
defense: 60
speed: 5
attack_verbs: [cuffs, hugs]
always_drops: [bear_hide, raw_bear_meat]
drops:
  - {table: loot_70, weight: 5}
  - {item: honey, weight: 2}
  - {table: seeds_high, weight: 1}
  - {table: gear_70, weight: 1}
  - {nothing: true, weight: 2}
