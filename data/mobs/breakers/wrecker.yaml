name: wrecker
description: He has a lantern in one hand, to look like somewhere safe, and a rivet gun in the other.
hitpoints: 46
attack: 1
strength: 1
defense: 38
ranged: 46
aggressive: true
attack_type: ranged
stats: {ranged_strength: 10}
attack_verbs: [rivets, shoots]
drops:
  - {table: loot_40, weight: 6}
  - {item: steel_bolt, weight: 3, quantity: 5-15}
  - {item: pocket_watch, weight: 1}
  - {table: gear_40, weight: 1}
