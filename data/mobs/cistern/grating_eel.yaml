name: grating eel
description: This is what bent the bars. It comes out of the water as far as it needs to.
hitpoints: 52
attack: 44
strength: 46
defense: 36
attack_type: stab
attack_verbs: [bites, lashes]
always_drops: [raw_eel]
drops:
  - {table: loot_40, weight: 5}
  - {table: herbs_mid, weight: 3}
  - {item: pocket_watch, weight: 1}
  - {table: gear_40, weight: 1}
