name: skink gloves
description: The palms cling to glass, and have to be peeled off a mug.
value: 181
requirements: {defense: 40}
equip_slot: hands
stats: {ranged_attack: 2, defense: 3, science_defense: 2}
craft:
  type: craft
  level: 40
  xp: 37
  inputs: [skink_leather, thread]
  tools: needle
  ticks: 5
