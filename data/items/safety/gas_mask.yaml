name: gas mask
description: A rubber snout packed with charcoal. Worn, it keeps out gas and most conversation.
value: 69
equip_slot: head
stats: {defense: 1}
craft:
  type: craft
  level: 11
  xp: 15.5
  inputs: {goat_leather: 1, charcoal: 2, glass_pane: 1, thread: 1}
  tools: needle
  ticks: 4
