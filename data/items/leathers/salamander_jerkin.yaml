name: salamander jerkin
description: Mottled like embers. Scorch marks only improve it.
value: 4300
requirements: {ranged: 80}
equip_slot: body
stats: {ranged_attack: 27, defense: 49, science_defense: 30}
craft:
  type: craft
  level: 88
  xp: 284
  inputs: {salamander_leather: 3, thread: 1}
  tools: needle
  ticks: 16
