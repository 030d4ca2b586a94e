name: glossy roach
description: The size of a tea tray and about as easy to stab.
hitpoints: 6
attack: 4
strength: 4
defense: 4
science: 2
attack_type: slash
attack_verbs: [rasps, scuttles over]
respawn_ticks: 21
drops:
  - {table: loot_1, weight: 20}
  - {table: gear_1, weight: 1}
  - {nothing: true, weight: 8}
