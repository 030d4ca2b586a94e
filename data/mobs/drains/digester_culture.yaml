name: digester culture
description: A grey quilt of bacteria, engineered to break down anything organic that stays in the tank.
hitpoints: 45
defense: 14
science: 34
stats: {attack: 8, defense: 13, slash_defense: -13}
attack_type: science
speed: 5
max_hit: 6
attack_verbs: [spatters, dissolves]
respawn_ticks: 27
assassin: {level: 15}
drops:
  - {table: loot_30, weight: 20, quantity: 2}
  - {item: rich_compost, weight: 5}
  - {table: gear_30, weight: 2}
