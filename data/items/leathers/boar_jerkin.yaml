name: boar jerkin
description: Boiled and moulded, it stands by the bed at night.
value: 300
requirements: {ranged: 30}
equip_slot: body
stats: {ranged_attack: 9, defense: 16, science_defense: 10}
craft:
  type: craft
  level: 38
  xp: 92
  inputs: {boar_leather: 3, thread: 1}
  tools: needle
  ticks: 13
