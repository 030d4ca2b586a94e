name: clinker crawler
description: >-
  A cleaning machine inside a tonne of molten slag. It runs back together unless it is set with freeze spray.
hitpoints: 125
attack: 76
strength: 76
defense: 42
science: 38
stats: {attack: 71, defense: 38, crush_defense: -38, strength: 25}
attack_type: crush
attack_verbs: [engulfs, brands]
respawn_ticks: 42
assassin: {level: 70, finishing_item: freeze_spray}
always_drops: [core]
drops:
  - {table: loot_80, weight: 20, quantity: 2}
  - {table: ores_high, weight: 6}
  - {table: gear_80, weight: 2}
