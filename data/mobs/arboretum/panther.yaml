name: panther
description: It was the company's mascot for a sales drive. It still turns up wherever figures are falling.
hitpoints: 68
attack: 64
strength: 58
defense: 54
aggressive: true
attack_type: slash
attack_verbs: [claws, mauls]
always_drops: [panther_hide]
drops:
  - {table: loot_60, weight: 6}
  - {table: herbs_high, weight: 1}
  - {table: gear_60, weight: 1}
  - {nothing: true, weight: 2}
