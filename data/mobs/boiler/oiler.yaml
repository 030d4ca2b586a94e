name: oiler
description: A tall can on stilts, with a spout like a heron's. It has noticed that your joints click.
hitpoints: 64
attack: 56
strength: 56
defense: 56
science: 28
stats: {attack: 51, defense: 28, crush_defense: -28, strength: 18}
attack_type: stab
attack_verbs: [jabs, lubricates]
respawn_ticks: 36
always_drops: [processor]
drops:
  - {table: loot_60, weight: 20}
  - {table: gear_60, weight: 1}
  - {nothing: true, weight: 8}
