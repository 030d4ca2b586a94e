name: drain rat
description: Wet, well fed and on first-name terms with the greengrocer.
hitpoints: 5
attack: 3
strength: 3
defense: 3
science: 1
attack_type: stab
attack_verbs: [bites, nips]
respawn_ticks: 20
drops:
  - {table: loot_1, weight: 20}
  - {item: rat_hide, weight: 5}
  - {item: raw_rat_meat, weight: 5}
  - {table: gear_1, weight: 1}
  - {nothing: true, weight: 8}
