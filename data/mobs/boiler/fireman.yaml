name: iron fireman
description: One of the Stoker's mates. It wipes its brow from time to time, as designed.
hitpoints: 82
attack: 73
strength: 73
defense: 73
science: 36
stats: {attack: 68, defense: 36, stab_defense: -36, strength: 24}
attack_type: crush
attack_verbs: [shovels, rakes]
respawn_ticks: 41
always_drops: [core]
drops:
  - {table: loot_80, weight: 20}
  - {item: carbon_ore, weight: 5}
  - {table: gear_80, weight: 1}
  - {nothing: true, weight: 8}
