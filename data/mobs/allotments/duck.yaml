name: duck
description: It has been down the sluice eleven times today and will fight for its place in the queue.
hitpoints: 4
attack: 2
strength: 1
defense: 1
attack_verbs: [pecks, buffets]
respawn_ticks: 20
always_drops: [{item: feather, quantity: 8-20}]
drops:
  - {item: egg, weight: 2}
  - {item: raw_minnow, weight: 2}
  - {item: bait, weight: 2, quantity: 2-5}
  - {nothing: true, weight: 2}
