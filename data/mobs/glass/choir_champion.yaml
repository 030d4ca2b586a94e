name: choir champion
description: Armoured in mirror from head to foot, and singing the bass line.
hitpoints: 92
attack: 82
strength: 82
defense: 82
science: 41
stats: {attack: 77, defense: 41, stab_defense: -41, strength: 27}
attack_type: slash
attack_verbs: [cleaves, anoints]
aggressive: true
respawn_ticks: 44
drops:
  - {table: loot_90, weight: 20, quantity: 2}
  - {item: data_crystal, weight: 2}
  - {table: gear_90, weight: 1}
  - {nothing: true, weight: 8}
