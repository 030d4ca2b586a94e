name: tosher
description: A sewer prospector in a coat of many pockets, all of them damp.
hitpoints: 16
attack: 13
strength: 13
defense: 13
science: 6
stats: {attack: 8, defense: 6, stab_defense: -6, strength: 4}
attack_type: slash
attack_verbs: [hoes, rakes]
respawn_ticks: 23
steal:
  level: 10
  xp: 16
  success: {base: 0.55, per_level: 0.005, cap: 0.7}
  drops:
    - {table: pockets_10}
  damage: 1-2
drops:
  - {table: loot_10, weight: 20}
  - {item: brass_button, weight: 5}
  - {table: gear_10, weight: 1}
  - {nothing: true, weight: 8}
