name: basking skink
description: >-
  Two metres of glossy lizard with a blue tongue. It is slow until it has warmed up, and it has been warming
  up for years.
hitpoints: 44
attack: 38
strength: 36
defense: 36
attack_type: stab
attack_verbs: [bites, clamps]
always_drops: [skink_hide, raw_skink_meat]
drops:
  - {table: loot_40, weight: 4}
  - {table: herbs_mid, weight: 2}
  - {nothing: true, weight: 4}
