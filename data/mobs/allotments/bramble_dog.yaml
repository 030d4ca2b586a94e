name: bramble dog
description: Long, low and mostly burrs. Its ancestors were somebody's dachshunds.
hitpoints: 20
attack: 18
strength: 16
defense: 14
attack_type: stab
attack_verbs: [bites, worries]
always_drops: [hound_hide]
drops:
  - {table: loot_20, weight: 3}
  - {item: work_boots, weight: 1}
  - {nothing: true, weight: 4}
