name: misprint
description: >-
  Several guests, approximately, with nobody in. It keeps reprinting itself until the nozzles are stopped with
  freeze spray.
hitpoints: 157
attack: 96
strength: 96
defense: 53
science: 24
stats: {attack: 91, defense: 48, science_defense: -48, strength: 32}
attack_type: slash
attack_verbs: [flails at, clutches]
respawn_ticks: 48
assassin: {level: 95, finishing_item: freeze_spray}
drops:
  - {table: loot_90, weight: 20, quantity: 2}
  - {item: data_crystal, weight: 2}
  - {table: gear_90, weight: 2}
