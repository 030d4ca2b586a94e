name: angler
description: He has not taken his eyes off the float since breakfast. His pockets take Thieving level 20.
hitpoints: 22
attack: 14
strength: 14
defense: 12
attack_verbs: [gaffs, slaps]
drops:
  - {item: bait, weight: 4, quantity: 5-15}
  - {item: raw_trout, weight: 2}
  - {table: loot_10, weight: 2}
steal:
  level: 20
  xp: 28
  success: {base: 0.55, per_level: 0.005, cap: 0.7}
  damage: 2
  drops: [{table: pockets_20}]
  fail_message: The angler strikes, and lands you.
