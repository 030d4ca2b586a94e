name: moth jerkin
description: It leaves a little silver on whatever fails to hit it.
value: 7050
requirements: {ranged: 90}
equip_slot: body
stats: {ranged_attack: 32, defense: 57, science_defense: 35}
craft:
  type: craft
  level: 98
  xp: 382
  inputs: {moth_leather: 3, thread: 1}
  tools: needle
  ticks: 19
