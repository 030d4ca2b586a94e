name: monitor chaps
description: The thighs rasp together like a match being struck.
value: 625
requirements: {ranged: 50}
equip_slot: legs
stats: {ranged_attack: 9, defense: 16, science_defense: 10}
craft:
  type: craft
  level: 55
  xp: 89
  inputs: {monitor_leather: 2, thread: 1}
  tools: needle
  ticks: 9
