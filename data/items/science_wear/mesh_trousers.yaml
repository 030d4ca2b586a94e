name: mesh trousers
description: Lined, following complaints.
value: 200
requirements: {science: 40}
equip_slot: legs
stats: {science_attack: 9, defense: 4, science_defense: 14}
craft:
  type: craft
  level: 44
  xp: 72
  inputs: {felt: 2, wire: 20, silver_bar: 1, thread: 1}
  tools: needle
  ticks: 9
