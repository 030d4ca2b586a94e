name: thermal cloak
description: Felt quilted over wing wax. Worn, it keeps out the cold of Nightside.
value: 265
equip_slot: cape
stats: {defense: 3}
craft:
  type: craft
  level: 44
  xp: 104
  inputs: {felt: 4, wax: 4, boar_leather: 1, thread: 1}
  tools: needle
  ticks: 13
