name: riot suit
description: Powered padding with a dark visor. It moves people along, whether or not there is an along.
hitpoints: 68
attack: 60
strength: 60
defense: 60
science: 15
stats: {attack: 55, defense: 30, science_defense: -30, strength: 20}
attack_type: crush
attack_verbs: [kettles, shield-bashes]
aggressive: true
respawn_ticks: 37
always_drops: [processor]
drops:
  - {table: loot_70, weight: 20}
  - {table: gear_70, weight: 1}
  - {nothing: true, weight: 8}
