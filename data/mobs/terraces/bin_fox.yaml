name: bin fox
description: Part fox and part whatever the fox could get. It can undo string.
hitpoints: 10
attack: 8
strength: 6
defense: 6
attack_type: stab
attack_verbs: [snaps at, bites]
drops:
  - {table: loot_1, weight: 4}
  - {item: brass_button, weight: 3}
  - {item: cooked_chicken, weight: 1}
  - {item: ration_token, weight: 1}
  - {nothing: true, weight: 2}
