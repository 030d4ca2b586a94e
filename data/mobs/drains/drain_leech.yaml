name: drain leech
description: An arm's length of appetite. Cut in half it is merely two leeches; it takes salt to finish one.
hitpoints: 17
attack: 9
strength: 9
defense: 5
science: 4
stats: {attack: 4, defense: 4, slash_defense: -4, strength: 3}
attack_type: stab
attack_verbs: [latches on to, saps]
respawn_ticks: 22
assassin: {level: 5, finishing_item: salt}
drops:
  - {table: loot_10, weight: 20, quantity: 2}
  - {table: gear_10, weight: 2}
