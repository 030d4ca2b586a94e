name: goat mantle
description: A whole goat about the shoulders. It takes a certain constitution.
value: 49
requirements: {hitpoints: 12}
equip_slot: cape
stats: {defense: 2}
craft:
  type: craft
  level: 16
  xp: 31
  inputs: {goat_leather: 2, thread: 1}
  tools: needle
  ticks: 7
