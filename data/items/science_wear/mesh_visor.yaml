name: mesh visor
description: A veil of woven wire that keeps other people's signals out of your head.
value: 174
requirements: {science: 40}
equip_slot: head
stats: {science_attack: 6, defense: 2, science_defense: 8}
craft:
  type: craft
  level: 41
  xp: 38
  inputs: {felt: 1, wire: 10, silver_bar: 1, lens: 1, thread: 1}
  tools: needle
  ticks: 5
