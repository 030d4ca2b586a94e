name: footman
description: Two metres tall, with a powdered dome. The keys to the plate safe are in its tailcoat.
hitpoints: 91
attack: 81
strength: 81
defense: 81
science: 40
stats: {attack: 76, defense: 40, crush_defense: -40, strength: 27}
attack_type: stab
attack_verbs: [carves, serves]
respawn_ticks: 43
steal:
  level: 90
  xp: 215
  success: {base: 0.55, per_level: 0.005, cap: 0.7}
  drops:
    - {table: pockets_90}
  damage: 5-9
always_drops: [core]
drops:
  - {table: loot_90, weight: 20}
  - {table: gear_90, weight: 1}
  - {nothing: true, weight: 8}
