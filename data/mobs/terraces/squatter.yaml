name: squatter
description: He holds up one end of his house with a shoulder and has a slate in the other hand.
hitpoints: 24
attack: 1
strength: 1
defense: 16
ranged: 22
attack_type: ranged
attack_verbs: [pelts, slates]
drops:
  - {table: loot_20, weight: 5}
  - {item: nails, weight: 3, quantity: 5-15}
  - {item: lockpick, weight: 1}
  - {table: gear_20, weight: 1}
