name: silk trousers
description: They fill with air on the way down a ladder.
value: 385
requirements: {science: 60}
equip_slot: legs
stats: {science_attack: 14, defense: 6, science_defense: 22}
craft:
  type: craft
  level: 64
  xp: 129
  inputs: {silk: 2, thread: 1}
  tools: needle
  ticks: 11
