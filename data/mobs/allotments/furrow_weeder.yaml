name: furrow weeder
description: >-
  A knee-high machine with a hoe at each corner. Its list of crops was lost in the Outage, so everything is a
  weed.
hitpoints: 18
attack: 14
strength: 12
defense: 14
stats: {slash_defense: 15, crush_defense: -10}
attack_type: slash
attack_verbs: [hoes, prunes]
always_drops: [relay]
drops:
  - {table: seeds_low, weight: 6}
  - {table: herbs_low, weight: 4}
  - {table: loot_10, weight: 4}
  - {table: gear_10, weight: 1}
