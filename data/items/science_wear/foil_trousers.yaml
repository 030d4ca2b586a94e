name: foil trousers
description: The crease is sharp enough to be a hazard in itself.
value: 1200
requirements: {science: 80}
equip_slot: legs
stats: {science_attack: 19, defense: 9, science_defense: 31}
craft:
  type: craft
  level: 84
  xp: 183
  inputs: {foil: 2, thread: 1}
  tools: needle
  ticks: 11
