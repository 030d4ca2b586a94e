name: customs hound
description: >-
  It sits down next to you, as its ancestors did on finding something. Then it confiscates your leg.
hitpoints: 26
attack: 24
strength: 22
defense: 20
attack_type: stab
attack_verbs: [bites, searches]
always_drops: [hound_hide]
drops:
  - {table: loot_20, weight: 5}
  - {table: herbs_low, weight: 3}
  - {item: ration_token, weight: 1}
  - {nothing: true, weight: 2}
