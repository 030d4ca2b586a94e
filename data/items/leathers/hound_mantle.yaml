name: hound mantle
description: Heavy when dry, and in the wet it remembers being a dog.
value: 107
requirements: {hitpoints: 20}
equip_slot: cape
stats: {defense: 3}
craft:
  type: craft
  level: 26
  xp: 39
  inputs: {hound_leather: 2, thread: 1}
  tools: needle
  ticks: 7
