name: foil visor
description: A mirror from brow to chin. The people who said foil hats would help were right.
value: 625
requirements: {science: 80}
equip_slot: head
stats: {science_attack: 12, defense: 5, science_defense: 19}
craft:
  type: craft
  level: 81
  xp: 95
  inputs: [foil, lens, thread]
  tools: needle
  ticks: 6
