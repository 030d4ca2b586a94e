name: panther jerkin
description: Fastened with loops, since buckles glint.
value: 1585
requirements: {ranged: 60}
equip_slot: body
stats: {ranged_attack: 19, defense: 34, science_defense: 21}
craft:
  type: craft
  level: 68
  xp: 201
  inputs: {panther_leather: 3, thread: 1}
  tools: needle
  ticks: 16
