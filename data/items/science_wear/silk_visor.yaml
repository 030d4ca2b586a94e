name: silk visor
description: Figures crawl across the inside, and tickle.
value: 230
requirements: {science: 60}
equip_slot: head
stats: {science_attack: 8, defense: 4, science_defense: 13}
craft:
  type: craft
  level: 61
  xp: 66
  inputs: [silk, lens, thread]
  tools: needle
  ticks: 6
