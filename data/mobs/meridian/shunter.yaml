name: shunting engine
description: Eight tonnes of yellow steel at a walking pace. It believes that you belong in road four.
hitpoints: 44
attack: 38
strength: 38
defense: 38
science: 9
stats: {attack: 33, defense: 19, science_defense: -19, strength: 12}
attack_type: crush
attack_verbs: [buffers, shunts]
respawn_ticks: 31
always_drops: [gyro]
drops:
  - {table: loot_40, weight: 20}
  - {item: steel_bar, weight: 5}
  - {table: gear_40, weight: 1}
  - {nothing: true, weight: 8}
