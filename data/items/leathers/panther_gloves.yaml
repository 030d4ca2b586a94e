name: panther gloves
description: Thin enough to read a coin through, in someone else's pocket.
value: 525
requirements: {defense: 60}
equip_slot: hands
stats: {ranged_attack: 3, defense: 5, science_defense: 3}
craft:
  type: craft
  level: 60
  xp: 65
  inputs: [panther_leather, thread]
  tools: needle
  ticks: 6
