name: otter
description: Sleek, bright-eyed and carrying a favourite stone. The stone has been used on people.
hitpoints: 20
attack: 18
strength: 14
defense: 18
speed: 3
attack_verbs: [coshes, bites]
drops:
  - {item: raw_crayfish, weight: 3}
  - {item: credits, weight: 4, quantity: 10-45}
  - {item: ration_token, weight: 2}
  - {item: silver_spoon, weight: 1}
  - {table: loot_10, weight: 3}
