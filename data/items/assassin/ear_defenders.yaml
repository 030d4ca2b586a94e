name: ear defenders
description: Two tins stuffed with felt, for pests that are mainly a noise.
value: 66
equip_slot: head
stats: {defense: 3}
craft:
  type: craft
  level: 17
  xp: 18
  inputs: [felt, iron_bar, thread]
  tools: needle
  ticks: 4
