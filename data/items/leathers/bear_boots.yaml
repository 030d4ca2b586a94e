name: bear boots
description: The tracks they leave have started several expeditions.
value: 885
requirements: {defense: 70}
equip_slot: feet
stats: {ranged_attack: 5, defense: 7, science_defense: 4}
craft:
  type: craft
  level: 72
  xp: 81
  inputs: [bear_leather, thread]
  tools: needle
  ticks: 6
