name: sump bat
description: A fruit bat that has not seen fruit for ninety generations and has had to adapt.
hitpoints: 9
attack: 6
strength: 6
defense: 6
science: 3
attack_type: slash
attack_verbs: [swoops at, claws]
respawn_ticks: 21
drops:
  - {table: loot_1, weight: 20}
  - {item: compost, weight: 5}
  - {table: gear_1, weight: 1}
  - {nothing: true, weight: 8}
