name: salamander gloves
description: Their owners take things out of the furnace to show off.
value: 1440
requirements: {defense: 80}
equip_slot: hands
stats: {ranged_attack: 5, defense: 8, science_defense: 5}
craft:
  type: craft
  level: 80
  xp: 93
  inputs: [salamander_leather, thread]
  tools: needle
  ticks: 6
