name: hound jerkin
description: Cut long at the back, with a pocket for contracts.
value: 160
requirements: {ranged: 20}
equip_slot: body
stats: {ranged_attack: 7, defense: 11, science_defense: 7}
craft:
  type: craft
  level: 28
  xp: 58
  inputs: {hound_leather: 3, thread: 1}
  tools: needle
  ticks: 10
