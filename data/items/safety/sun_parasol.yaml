name: sun parasol
description: Silk on steel ribs, held in the shield hand. It keeps off the heat of the Glass.
value: 460
equip_slot: shield
stats: {defense: 6, science_defense: 12}
craft:
  type: craft
  level: 52
  xp: 84
  inputs: {silk: 2, steel_bar: 1, thread: 1}
  tools: needle
  ticks: 9
