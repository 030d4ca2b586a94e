name: station pigeon
description: It has one foot, no fear and a better knowledge of the timetable than the staff.
hitpoints: 10
attack: 7
strength: 7
defense: 7
science: 3
attack_type: stab
attack_verbs: [pecks, flaps at]
respawn_ticks: 22
always_drops: [{item: feather, quantity: 5-15}]
drops:
  - {table: loot_1, weight: 20}
  - {table: gear_1, weight: 1}
  - {nothing: true, weight: 8}
