name: glazed boar
description: A pig in a coat of baked mud. It rings when struck.
hitpoints: 33
attack: 28
strength: 28
defense: 28
science: 14
stats: {attack: 23, defense: 14, crush_defense: -14, strength: 9}
attack_type: stab
attack_verbs: [gores, charges]
respawn_ticks: 28
always_drops: [boar_hide, raw_boar_meat]
drops:
  - {table: loot_30, weight: 20}
  - {table: gear_30, weight: 1}
  - {nothing: true, weight: 8}
