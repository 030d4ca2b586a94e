name: lead apron
description: The lead ran out long ago, so it is filled with tungsten. Worn, it stops radiation.
value: 1000
equip_slot: body
stats: {defense: 35}
craft:
  type: craft
  level: 58
  xp: 136
  inputs: {tungsten_ore: 2, rubber_sheet: 2, thread: 1}
  tools: needle
  ticks: 13
