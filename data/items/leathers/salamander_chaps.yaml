name: salamander chaps
description: Made for kneeling on ground that would cook an egg.
value: 2850
requirements: {ranged: 80}
equip_slot: legs
stats: {ranged_attack: 16, defense: 29, science_defense: 18}
craft:
  type: craft
  level: 85
  xp: 186
  inputs: {salamander_leather: 2, thread: 1}
  tools: needle
  ticks: 11
