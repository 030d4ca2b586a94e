name: empty suit
description: The name tape says G. OKORO. The visor shows the back of the helmet.
hitpoints: 83
attack: 74
strength: 74
defense: 74
science: 37
stats: {attack: 69, defense: 37, slash_defense: -37, strength: 24}
attack_type: crush
attack_verbs: [clubs, grapples]
aggressive: true
respawn_ticks: 41
always_drops: [core]
drops:
  - {table: loot_80, weight: 20}
  - {item: foil, weight: 5}
  - {table: gear_80, weight: 1}
  - {nothing: true, weight: 8}
