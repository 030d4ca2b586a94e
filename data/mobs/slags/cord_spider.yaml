name: cord spider
description: A tyre-building machine that has gone freelance. Its webs are rated to 190 kilometres an hour.
hitpoints: 81
attack: 49
strength: 49
defense: 27
science: 24
stats: {attack: 44, defense: 24, crush_defense: -24, strength: 16}
attack_type: stab
attack_verbs: [skewers, garrottes]
respawn_ticks: 34
assassin: {level: 45}
always_drops: [gyro]
drops:
  - {table: loot_50, weight: 20, quantity: 2}
  - {item: rubber_sheet, weight: 5}
  - {table: gear_50, weight: 2}
