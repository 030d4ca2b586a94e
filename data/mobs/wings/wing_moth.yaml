name: wing moth
description: >-
  Five metres across, sailing on sunlight. It has eaten a tennis court's worth of the Wings this week.
hitpoints: 88
attack: 78
strength: 78
defense: 78
science: 39
stats: {attack: 73, defense: 39, ranged_defense: -39, strength: 26}
attack_type: slash
attack_verbs: [buffets, dusts]
respawn_ticks: 42
always_drops: [moth_hide]
drops:
  - {table: loot_90, weight: 20}
  - {item: silk, weight: 5}
  - {table: gear_90, weight: 1}
  - {nothing: true, weight: 8}
