name: footpad
description: He carries a sock with a tram bolt in it. The other sock is on.
hitpoints: 22
attack: 18
strength: 18
defense: 18
science: 9
stats: {attack: 13, defense: 9, stab_defense: -9, strength: 6}
attack_type: crush
attack_verbs: [coshes, shoves]
aggressive: true
respawn_ticks: 25
drops:
  - {table: loot_20, weight: 20}
  - {item: ration_token, weight: 5}
  - {table: gear_20, weight: 1}
  - {nothing: true, weight: 8}
