name: cable rat
description: It wears a stolen relay round its neck, as a badge of office.
hitpoints: 11
attack: 8
strength: 8
defense: 8
science: 4
attack_type: stab
attack_verbs: [gnaws, bites]
respawn_ticks: 22
always_drops: [burnt_fuse]
drops:
  - {table: loot_1, weight: 20}
  - {item: wire, weight: 5}
  - {item: rat_hide, weight: 5}
  - {table: gear_1, weight: 1}
  - {nothing: true, weight: 8}
