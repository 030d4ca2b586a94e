name: skink chaps
description: Good for sliding down slag, whether or not that was the plan.
value: 360
requirements: {ranged: 40}
equip_slot: legs
stats: {ranged_attack: 7, defense: 13, science_defense: 8}
craft:
  type: craft
  level: 45
  xp: 74
  inputs: {skink_leather: 2, thread: 1}
  tools: needle
  ticks: 9
