name: skink mantle
description: It draws warmth from whoever is inside, and turns blades in return.
value: 360
requirements: {hitpoints: 40}
equip_slot: cape
stats: {defense: 4, strength: 1}
craft:
  type: craft
  level: 46
  xp: 75
  inputs: {skink_leather: 2, thread: 1}
  tools: needle
  ticks: 9
