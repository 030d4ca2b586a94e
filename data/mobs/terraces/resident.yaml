name: resident
description: >-
  A hereditary Deputy Section Head, out taking the air and checking it. It takes Thieving level 30 to pick
  these pockets.
hitpoints: 24
attack: 16
strength: 14
defense: 16
attack_verbs: [prods, canes]
drops:
  - {item: credits, weight: 4, quantity: 8-30}
  - {item: brass_button, weight: 2}
  - {nothing: true, weight: 2}
steal:
  level: 30
  xp: 44
  success: {base: 0.55, per_level: 0.005, cap: 0.7}
  damage: 2
  drops: [{table: pockets_30}]
  fail_message: The resident says "I beg your pardon", with an umbrella.
