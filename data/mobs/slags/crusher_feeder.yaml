name: crusher feeder
description: A bucket on tracks. It grades everything as either oversize or done.
hitpoints: 46
attack: 40
strength: 40
defense: 40
science: 10
stats: {attack: 35, defense: 20, science_defense: -20, strength: 13}
attack_type: crush
attack_verbs: [scoops, tips]
aggressive: true
respawn_ticks: 31
always_drops: [gyro]
drops:
  - {table: loot_40, weight: 20}
  - {item: carbon_ore, weight: 5}
  - {table: gear_40, weight: 1}
  - {nothing: true, weight: 8}
