name: boar chaps
description: They take a month to learn where the knees go.
value: 200
requirements: {ranged: 30}
equip_slot: legs
stats: {ranged_attack: 6, defense: 9, science_defense: 6}
craft:
  type: craft
  level: 35
  xp: 60
  inputs: {boar_leather: 2, thread: 1}
  tools: needle
  ticks: 9
