name: hound chaps
description: Patched at the seat, where the previous hound got hold.
value: 107
requirements: {ranged: 20}
equip_slot: legs
stats: {ranged_attack: 4, defense: 6, science_defense: 4}
craft:
  type: craft
  level: 25
  xp: 38
  inputs: {hound_leather: 2, thread: 1}
  tools: needle
  ticks: 7
