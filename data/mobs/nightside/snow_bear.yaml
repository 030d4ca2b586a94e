name: snow bear
description: >-
  The Arboretum's bears went out for a walk six generations ago. This one is white, and twice the size.
hitpoints: 115
attack: 82
strength: 90
defense: 72
aggressive: true
speed: 5
attack_verbs: [flattens, mauls]
always_drops: [bear_hide, raw_bear_meat]
drops:
  - {table: loot_80, weight: 6}
  - {item: raw_icefish, weight: 2}
  - {table: seeds_high, weight: 2}
  - {table: gear_80, weight: 1}
