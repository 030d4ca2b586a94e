name: hull limpet
description: >-
  It was bred to eat rust off ships and has grown to the size of a dustbin lid. It takes Assassin level 15,
  and clamps down for ever unless you carry salt.
hitpoints: 38
attack: 26
strength: 30
defense: 34
attack_verbs: [rasps, drops on]
assassin: {level: 15, finishing_item: salt}
drops:
  - {table: loot_30, weight: 5}
  - {table: ores_mid, weight: 3}
  - {table: gems_mid, weight: 2}
  - {table: gear_30, weight: 1}
