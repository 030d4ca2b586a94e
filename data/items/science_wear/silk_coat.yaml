name: silk coat
description: It still has the ripcord, which should be left alone.
value: 575
requirements: {science: 60}
equip_slot: body
stats: {science_attack: 21, defense: 10, science_defense: 35}
craft:
  type: craft
  level: 66
  xp: 194
  inputs: {silk: 3, thread: 1}
  tools: needle
  ticks: 16
