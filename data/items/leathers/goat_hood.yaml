name: goat hood
description: It has two holes in the top that the maker saw no reason to close.
value: 25
requirements: {ranged: 10}
equip_slot: head
stats: {ranged_attack: 2, defense: 2, science_defense: 1}
craft:
  type: craft
  level: 13
  xp: 16.5
  inputs: [goat_leather, thread]
  tools: needle
  ticks: 4
