name: salamander mantle
description: It never cools below the heat of a bad fever. Only the very hale can bear it.
value: 2850
requirements: {hitpoints: 80}
equip_slot: cape
stats: {defense: 7, strength: 2}
craft:
  type: craft
  level: 86
  xp: 189
  inputs: {salamander_leather: 2, thread: 1}
  tools: needle
  ticks: 11
