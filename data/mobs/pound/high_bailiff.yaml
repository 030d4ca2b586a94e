name: high bailiff
description: Silver braid to the elbow. Her warrant covers everything not nailed down, and the nails.
hitpoints: 74
attack: 65
strength: 65
defense: 65
science: 32
stats: {attack: 60, defense: 32, crush_defense: -32, strength: 21}
attack_type: slash
attack_verbs: [sabres, forecloses on]
respawn_ticks: 39
assassin: {counts_as: bailiff}
steal:
  level: 70
  xp: 140
  success: {base: 0.55, per_level: 0.005, cap: 0.7}
  drops:
    - {table: pockets_70}
  damage: 4-7
drops:
  - {table: loot_70, weight: 20}
  - {item: share_certificate, weight: 2}
  - {table: gear_70, weight: 1}
  - {nothing: true, weight: 8}
