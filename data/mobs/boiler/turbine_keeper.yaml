name: turbine keeper
description: >-
  It has walked four million kilometres on top of the rotor and has strong legs and no conversation.
hitpoints: 75
attack: 66
strength: 66
defense: 66
science: 16
stats: {attack: 61, defense: 33, science_defense: -33, strength: 22}
attack_type: crush
attack_verbs: [spanners, torques]
respawn_ticks: 39
always_drops: [processor]
drops:
  - {table: loot_70, weight: 20}
  - {item: tungsten_ore, weight: 5}
  - {table: gear_70, weight: 1}
  - {nothing: true, weight: 8}
