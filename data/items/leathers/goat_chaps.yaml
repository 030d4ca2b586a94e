name: goat chaps
description: Hairy side out, for walking through brambles.
value: 49
requirements: {ranged: 10}
equip_slot: legs
stats: {ranged_attack: 3, defense: 4, science_defense: 2}
craft:
  type: craft
  level: 15
  xp: 30
  inputs: {goat_leather: 2, thread: 1}
  tools: needle
  ticks: 7
