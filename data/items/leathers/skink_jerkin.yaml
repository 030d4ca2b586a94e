name: skink jerkin
description: Anything that grabs it is left holding a few scales.
value: 540
requirements: {ranged: 40}
equip_slot: body
stats: {ranged_attack: 12, defense: 22, science_defense: 13}
craft:
  type: craft
  level: 48
  xp: 113
  inputs: {skink_leather: 3, thread: 1}
  tools: needle
  ticks: 13
