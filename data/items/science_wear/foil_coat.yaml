name: foil coat
description: It turns aside any beam, and makes creeping up on things impossible.
value: 1800
requirements: {science: 80}
equip_slot: body
stats: {science_attack: 31, defense: 14, science_defense: 50}
craft:
  type: craft
  level: 86
  xp: 275
  inputs: {foil: 3, thread: 1}
  tools: needle
  ticks: 16
