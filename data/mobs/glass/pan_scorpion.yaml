name: pan scorpion
description: It has outgrown the boot, but still backs into corners.
hitpoints: 71
attack: 63
strength: 63
defense: 63
science: 31
stats: {attack: 58, defense: 31, crush_defense: -31, strength: 21}
attack_type: stab
attack_verbs: [stings, pinches]
aggressive: true
respawn_ticks: 38
drops:
  - {table: loot_70, weight: 20, quantity: 2}
  - {table: gems_high, weight: 6}
  - {table: gear_70, weight: 1}
  - {nothing: true, weight: 8}
