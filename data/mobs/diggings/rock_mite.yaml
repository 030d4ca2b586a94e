name: rock mite
description: The size of a loaf, with a mouth at the end that you would slice. It rattles when it walks.
hitpoints: 9
attack: 6
strength: 5
defense: 6
attack_type: stab
attack_verbs: [gnaws, nips]
respawn_ticks: 20
drops:
  - {item: copper_ore, weight: 3}
  - {item: tin_ore, weight: 3}
  - {item: iron_ore, weight: 3}
  - {table: gems_low, weight: 1}
  - {table: loot_1, weight: 2}
