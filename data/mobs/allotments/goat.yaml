name: goat
description: It has yellow eyes, a beard, and part of a sign.
hitpoints: 8
attack: 3
strength: 3
defense: 3
attack_verbs: [butts]
respawn_ticks: 25
always_drops: [goat_hide, raw_goat_meat]
drops:
  - {table: loot_1, weight: 2}
  - {item: brass_button, weight: 1}
  - {nothing: true, weight: 5}
