name: shopper
description: >-
  Both arms are full of parcels, which leaves the pockets to look after themselves. A beginner could
  {command}pickpocket shopper{/}.
hitpoints: 7
attack: 1
strength: 1
defense: 1
attack_verbs: [elbows, swats]
drops:
  - {item: credits, weight: 3, quantity: 1-5}
  - {item: potato, weight: 1}
  - {nothing: true, weight: 2}
steal:
  level: 1
  xp: 8
  success: {base: 0.55, per_level: 0.005, cap: 0.7}
  damage: 1
  drops: [{table: pockets_1}]
  fail_message: The shopper puts down a parcel, on your foot.
