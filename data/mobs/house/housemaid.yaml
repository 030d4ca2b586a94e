name: housemaid
description: Black lacquer and a white apron, with a carpet beater that has been through a door.
hitpoints: 83
attack: 74
strength: 74
defense: 74
science: 37
stats: {attack: 69, defense: 37, stab_defense: -37, strength: 24}
attack_type: crush
attack_verbs: [dusts, beats]
respawn_ticks: 41
always_drops: [core]
drops:
  - {table: loot_80, weight: 20}
  - {item: silver_spoon, weight: 5}
  - {table: gear_80, weight: 1}
  - {nothing: true, weight: 8}
