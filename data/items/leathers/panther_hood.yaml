name: panther hood
description: Inside it there appears to be nobody.
value: 525
requirements: {ranged: 60}
equip_slot: head
stats: {ranged_attack: 7, defense: 12, science_defense: 7}
craft:
  type: craft
  level: 63
  xp: 69
  inputs: [panther_leather, thread]
  tools: needle
  ticks: 6
