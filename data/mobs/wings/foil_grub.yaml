name: foil grub
description: A caterpillar in a pressure skin, the size of a bolster. It crackles.
hitpoints: 74
attack: 65
strength: 65
defense: 65
science: 32
stats: {attack: 60, defense: 32, stab_defense: -32, strength: 21}
attack_type: slash
attack_verbs: [shears, nibbles]
respawn_ticks: 39
drops:
  - {table: loot_70, weight: 20}
  - {item: foil, weight: 5}
  - {item: silk, weight: 5}
  - {table: gear_70, weight: 1}
  - {nothing: true, weight: 8}
