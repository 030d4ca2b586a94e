name: gardener
description: Bent double over a row, with a back pocket gaping. It takes Thieving level 10.
hitpoints: 14
attack: 6
strength: 8
defense: 6
attack_verbs: [rakes, clouts]
drops:
  - {table: seeds_low, weight: 3}
  - {item: compost, weight: 1}
  - {item: potato, weight: 2}
steal:
  level: 10
  xp: 16
  success: {base: 0.55, per_level: 0.005, cap: 0.7}
  damage: 1
  drops: [{table: pockets_10}]
  fail_message: The gardener straightens up, and so does the rake.
