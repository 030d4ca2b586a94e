name: chime stalker
description: A stick insect from the Arboretum, grown to suit the sticks available.
hitpoints: 119
attack: 73
strength: 73
defense: 40
science: 36
stats: {attack: 68, defense: 36, crush_defense: -36, strength: 24}
attack_type: slash
attack_verbs: [scythes, spears]
aggressive: true
respawn_ticks: 41
assassin: {level: 75}
drops:
  - {table: loot_80, weight: 20, quantity: 2}
  - {table: gems_high, weight: 6}
  - {table: gear_80, weight: 2}
