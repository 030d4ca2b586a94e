name: sled wolf
description: Grey, tall and pale-eyed. If you shout "mush" it will hesitate, and then be angrier.
hitpoints: 72
attack: 70
strength: 64
defense: 60
aggressive: true
attack_type: stab
attack_verbs: [bites, drags]
always_drops: [hound_hide]
drops:
  - {table: loot_70, weight: 6}
  - {table: herbs_high, weight: 2}
  - {table: gear_70, weight: 1}
