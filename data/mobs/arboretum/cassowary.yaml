name: cassowary
description: >-
  A bird as tall as a door, with a helmet and a knife on each foot. The company did nothing to it; it came
  like this.
hitpoints: 50
attack: 54
strength: 48
defense: 38
speed: 3
attack_type: slash
attack_verbs: [kicks, rips]
always_drops: [{item: feather, quantity: 30-60}]
drops:
  - {table: seeds_mid, weight: 5}
  - {table: loot_50, weight: 4}
  - {item: egg, weight: 2}
  - {table: seeds_high, weight: 1}
