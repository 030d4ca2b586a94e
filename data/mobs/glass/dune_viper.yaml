name: dune viper
description: It has crushed glass for scales and moves with the sound of a dropped tray.
hitpoints: 93
attack: 56
strength: 56
defense: 31
science: 28
stats: {attack: 51, defense: 28, slash_defense: -28, strength: 18}
attack_type: stab
attack_verbs: [strikes, bites]
aggressive: true
respawn_ticks: 36
assassin: {level: 55}
drops:
  - {table: loot_60, weight: 20, quantity: 2}
  - {table: herbs_high, weight: 6}
  - {table: gear_60, weight: 2}
