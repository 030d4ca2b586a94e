name: moth hood
description: Two plumes on the brow quiver at any movement of the air.
value: 2350
requirements: {ranged: 90}
equip_slot: head
stats: {ranged_attack: 12, defense: 20, science_defense: 12}
craft:
  type: craft
  level: 93
  xp: 133
  inputs: [moth_leather, thread]
  tools: needle
  ticks: 7
