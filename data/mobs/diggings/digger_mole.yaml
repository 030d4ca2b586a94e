name: shovel mole
description: Bred up from the garden kind to save on machinery. It is as big as a sofa and has the same nap.
hitpoints: 50
attack: 42
strength: 46
defense: 34
attack_type: slash
attack_verbs: [shovels, swipes]
drops:
  - {table: loot_40, weight: 6}
  - {table: ores_mid, weight: 4}
  - {table: herbs_mid, weight: 2}
  - {table: gear_40, weight: 1}
