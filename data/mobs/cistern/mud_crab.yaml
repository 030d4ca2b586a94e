name: mud crab
description: It has moved into a saucepan, and holds the lid in one claw.
hitpoints: 16
attack: 4
strength: 4
defense: 8
stats: {stab_defense: 10, slash_defense: 10, crush_defense: -10}
attack_verbs: [pinches, nips]
drops:
  - {table: loot_1, weight: 4}
  - {item: bait, weight: 3, quantity: 3-8}
  - {item: brass_button, weight: 2}
  - {item: uncut_quartz, weight: 1}
  - {nothing: true, weight: 2}
