name: panther mantle
description: It hangs like poured tar, and is about as easy to breathe in.
value: 1055
requirements: {hitpoints: 60}
equip_slot: cape
stats: {defense: 6, strength: 2}
craft:
  type: craft
  level: 66
  xp: 133
  inputs: {panther_leather: 2, thread: 1}
  tools: needle
  ticks: 11
