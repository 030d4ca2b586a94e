name: radiator crab
description: A flat machine with a scraper in one claw and a cloth in the other.
hitpoints: 79
attack: 70
strength: 70
defense: 70
science: 17
stats: {attack: 65, defense: 35, science_defense: -35, strength: 23}
attack_type: crush
attack_verbs: [pincers, scrapes]
respawn_ticks: 40
always_drops: [core]
drops:
  - {table: loot_80, weight: 20}
  - {table: gear_80, weight: 1}
  - {nothing: true, weight: 8}
