name: bear hood
description: The face looks out through a tunnel of fur, and the wind gives up halfway.
value: 885
requirements: {ranged: 70}
equip_slot: head
stats: {ranged_attack: 8, defense: 15, science_defense: 9}
craft:
  type: craft
  level: 73
  xp: 82
  inputs: [bear_leather, thread]
  tools: needle
  ticks: 6
