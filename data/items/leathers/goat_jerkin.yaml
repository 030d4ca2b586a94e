name: goat jerkin
description: What a herder wears. Goats regard it thoughtfully.
value: 73
requirements: {ranged: 10}
equip_slot: body
stats: {ranged_attack: 4, defense: 7, science_defense: 4}
craft:
  type: craft
  level: 18
  xp: 46
  inputs: {goat_leather: 3, thread: 1}
  tools: needle
  ticks: 10
