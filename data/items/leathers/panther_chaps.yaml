name: panther chaps
description: Padded at the knee for long waits on branches.
value: 1055
requirements: {ranged: 60}
equip_slot: legs
stats: {ranged_attack: 11, defense: 20, science_defense: 12}
craft:
  type: craft
  level: 65
  xp: 131
  inputs: {panther_leather: 2, thread: 1}
  tools: needle
  ticks: 11
