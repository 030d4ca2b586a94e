name: under-gardener
description: A green enamel machine with shears for hands. It is looking at the way your ears stick out.
hitpoints: 77
attack: 68
strength: 68
defense: 68
science: 34
stats: {attack: 63, defense: 34, crush_defense: -34, strength: 22}
attack_type: slash
attack_verbs: [prunes, clips]
respawn_ticks: 40
always_drops: [core]
drops:
  - {table: loot_80, weight: 20}
  - {table: seeds_high, weight: 6}
  - {table: gear_80, weight: 1}
  - {nothing: true, weight: 8}
