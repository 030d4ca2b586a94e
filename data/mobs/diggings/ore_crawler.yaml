name: ore crawler
description: A tub on six legs, with a scoop. It would like to put you in the tub.
hitpoints: 30
attack: 22
strength: 24
defense: 24
stats: {slash_defense: 25, ranged_defense: 15, crush_defense: -5}
attack_verbs: [scoops, rams]
always_drops: [servo]
drops:
  - {table: ores_low, weight: 5}
  - {item: carbon_ore, weight: 3, quantity: 1-2}
  - {table: loot_20, weight: 4}
  - {table: gear_20, weight: 1}
