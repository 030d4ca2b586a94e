name: ridge monitor
description: Four metres of lizard, tasting the air and finding you in it.
hitpoints: 52
attack: 45
strength: 45
defense: 45
science: 22
stats: {attack: 40, defense: 22, stab_defense: -22, strength: 15}
attack_type: slash
attack_verbs: [mauls, tail-whips]
respawn_ticks: 33
always_drops: [monitor_hide]
drops:
  - {table: loot_50, weight: 20}
  - {table: gear_50, weight: 1}
  - {nothing: true, weight: 8}
