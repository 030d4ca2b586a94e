name: cinder skink
description: A lizard as long as a bench, and warm enough to be used as one.
hitpoints: 40
attack: 35
strength: 35
defense: 35
science: 17
stats: {attack: 30, defense: 17, stab_defense: -17, strength: 11}
attack_type: slash
attack_verbs: [rakes, whips]
respawn_ticks: 30
always_drops: [skink_hide, raw_skink_meat]
drops:
  - {table: loot_40, weight: 20}
  - {table: gear_40, weight: 1}
  - {nothing: true, weight: 8}
