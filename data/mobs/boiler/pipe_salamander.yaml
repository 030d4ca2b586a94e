name: pipe salamander
description: Orange, blunt and as long as a canoe. Steam leaks from the corners of its smile.
hitpoints: 77
attack: 68
strength: 68
defense: 68
science: 34
stats: {attack: 63, defense: 34, stab_defense: -34, strength: 22}
attack_type: slash
attack_verbs: [lashes, scalds]
respawn_ticks: 40
always_drops: [salamander_hide]
drops:
  - {table: loot_80, weight: 20}
  - {table: gear_80, weight: 1}
  - {nothing: true, weight: 8}
