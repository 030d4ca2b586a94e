name: mesh coat
description: A chain trails from the hem to keep it earthed.
value: 255
requirements: {science: 40}
equip_slot: body
stats: {science_attack: 14, defense: 6, science_defense: 22}
craft:
  type: craft
  level: 46
  xp: 108
  inputs: {felt: 3, wire: 30, silver_bar: 1, thread: 1}
  tools: needle
  ticks: 13
