name: mangle
description: Two rollers and a handle that turns itself. It gets the creases out.
hitpoints: 89
attack: 79
strength: 79
defense: 79
science: 19
stats: {attack: 74, defense: 39, science_defense: -39, strength: 26}
attack_type: crush
attack_verbs: [presses, wrings]
respawn_ticks: 43
always_drops: [core]
drops:
  - {table: loot_90, weight: 20}
  - {item: silk, weight: 5}
  - {table: gear_90, weight: 1}
  - {nothing: true, weight: 8}
