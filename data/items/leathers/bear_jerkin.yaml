name: bear jerkin
description: It doubles the width of the wearer and halves the number of arguments.
value: 2650
requirements: {ranged: 70}
equip_slot: body
stats: {ranged_attack: 23, defense: 41, science_defense: 26}
craft:
  type: craft
  level: 78
  xp: 240
  inputs: {bear_leather: 3, thread: 1}
  tools: needle
  ticks: 16
