name: moth mantle
description: Folded wings that shed a stinging dust on attackers, and a little on the owner.
value: 4700
requirements: {hitpoints: 90}
equip_slot: cape
stats: {defense: 8, strength: 3}
craft:
  type: craft
  level: 96
  xp: 256
  inputs: {moth_leather: 2, thread: 1}
  tools: needle
  ticks: 13
