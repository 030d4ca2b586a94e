name: pale caiman
description: Three metres long and the colour of lard. It still comes to the sound of a tin opener.
hitpoints: 27
attack: 23
strength: 23
defense: 23
science: 11
stats: {attack: 18, defense: 11, stab_defense: -11, strength: 7}
attack_type: stab
attack_verbs: [bites, thrashes]
respawn_ticks: 26
drops:
  - {table: loot_20, weight: 20}
  - {item: raw_trout, weight: 5}
  - {table: gear_20, weight: 1}
  - {nothing: true, weight: 8}
