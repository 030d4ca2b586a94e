name: bear chaps
description: An archer can sit on the ice all day in these, and some have had to.
value: 1775
requirements: {ranged: 70}
equip_slot: legs
stats: {ranged_attack: 14, defense: 24, science_defense: 15}
craft:
  type: craft
  level: 75
  xp: 157
  inputs: {bear_leather: 2, thread: 1}
  tools: needle
  ticks: 11
