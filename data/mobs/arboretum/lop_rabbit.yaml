name: giant rabbit
description: It was bred to be hugged by a whole class at once. The ears drag, and the back feet leave dents.
hitpoints: 30
attack: 24
strength: 28
defense: 18
attack_verbs: [thumps, kicks]
drops:
  - {table: seeds_low, weight: 3}
  - {table: seeds_mid, weight: 2}
  - {table: loot_20, weight: 4}
  - {item: wool, weight: 2}
  - {nothing: true, weight: 2}
