name: acid apron
description: Rubber from chin to shin. Worn, it keeps off acid.
value: 174
equip_slot: body
stats: {defense: 8}
craft:
  type: craft
  level: 29
  xp: 41
  inputs: {rubber_sheet: 3, thread: 1}
  tools: needle
  ticks: 7
