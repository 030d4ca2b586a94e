name: ladle raider
description: Armoured in road signs. The one on his chest says END OF RESTRICTIONS.
hitpoints: 35
attack: 30
strength: 30
defense: 30
science: 15
stats: {attack: 25, defense: 15, stab_defense: -15, strength: 10}
attack_type: slash
attack_verbs: [hacks, slashes]
aggressive: true
respawn_ticks: 28
drops:
  - {table: loot_30, weight: 20}
  - {item: silver_spoon, weight: 5}
  - {table: gear_30, weight: 1}
  - {nothing: true, weight: 8}
