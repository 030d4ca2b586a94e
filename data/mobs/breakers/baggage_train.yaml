name: baggage train
description: A small tractor with three empty trucks. It handles everything the way it handled baggage.
hitpoints: 42
attack: 28
strength: 36
defense: 32
speed: 5
stats: {slash_defense: 25, stab_defense: 15}
attack_verbs: [shunts, runs over]
always_drops: [servo]
drops:
  - {table: loot_30, weight: 6}
  - {table: parts_mid, weight: 2}
  - {item: silver_spoon, weight: 1}
  - {table: gear_30, weight: 1}
