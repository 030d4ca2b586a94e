name: escaped prototype
description: A toaster on a tripod, with a lens. It got a B.
hitpoints: 34
defense: 29
science: 38
stats: {attack: 9, defense: 14, stab_defense: -14}
attack_type: science
speed: 5
max_hit: 6
attack_verbs: [zaps, demonstrates on]
respawn_ticks: 28
always_drops: [servo]
drops:
  - {table: loot_30, weight: 20}
  - {table: charges_mid, weight: 8}
  - {item: circuit_board, weight: 5}
  - {table: gear_30, weight: 1}
  - {nothing: true, weight: 8}
