name: moth chaps
description: So light that wearers look down from time to time to check.
value: 4700
requirements: {ranged: 90}
equip_slot: legs
stats: {ranged_attack: 19, defense: 34, science_defense: 21}
craft:
  type: craft
  level: 95
  xp: 253
  inputs: {moth_leather: 2, thread: 1}
  tools: needle
  ticks: 13
