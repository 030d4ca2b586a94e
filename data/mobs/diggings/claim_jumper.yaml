name: claim jumper
description: He has no tag, no lamp and somebody else's pick.
hitpoints: 36
attack: 32
strength: 30
defense: 28
aggressive: true
attack_type: stab
speed: 5
attack_verbs: [picks at, kicks]
drops:
  - {item: nickel_ore, weight: 3}
  - {table: loot_30, weight: 6}
  - {table: gems_mid, weight: 1}
  - {item: iron_pickaxe, weight: 1}
  - {table: gear_30, weight: 1}
