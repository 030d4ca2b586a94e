name: borer
description: A drill with just enough machine behind it to push. Its teeth are several sizes too big.
hitpoints: 58
attack: 50
strength: 52
defense: 50
stats: {stab_defense: 30, slash_defense: 40, crush_defense: 5}
attack_type: stab
attack_verbs: [drills, bores]
always_drops: [gyro]
drops:
  - {table: loot_50, weight: 6}
  - {item: titanium_ore, weight: 3}
  - {table: gems_mid, weight: 2}
  - {table: gear_50, weight: 1}
