name: boar
description: Two hundred years of windfalls have gone into the shoulders. It still has a curly tail.
hitpoints: 34
attack: 26
strength: 30
defense: 24
attack_type: slash
attack_verbs: [gores, tramples]
always_drops: [boar_hide, raw_boar_meat]
drops:
  - {table: loot_30, weight: 3}
  - {table: seeds_mid, weight: 2}
  - {item: mushroom, weight: 2}
  - {nothing: true, weight: 4}
