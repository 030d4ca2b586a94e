name: glass skink
description: Nearly transparent. Its last meal can be seen getting on with things.
hitpoints: 55
attack: 48
strength: 48
defense: 48
science: 24
stats: {attack: 43, defense: 24, crush_defense: -24, strength: 16}
attack_type: slash
attack_verbs: [slices, darts at]
respawn_ticks: 34
assassin: {counts_as: cinder_skink}
always_drops: [skink_hide, raw_skink_meat]
drops:
  - {table: loot_50, weight: 20, quantity: 2}
  - {table: gear_50, weight: 1}
  - {nothing: true, weight: 8}
