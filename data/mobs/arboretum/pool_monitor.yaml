name: pool monitor
description: One of the logs. It has never been known to enforce the rule about running.
hitpoints: 56
attack: 48
strength: 50
defense: 44
aggressive: true
attack_type: slash
attack_verbs: [bites, whips]
always_drops: [monitor_hide]
drops:
  - {table: loot_50, weight: 5}
  - {table: herbs_mid, weight: 2}
  - {table: gear_50, weight: 1}
  - {nothing: true, weight: 2}
