name: hard hat
description: Yellow, with a dent for each time it was worth it. Worn, it keeps off rockfalls.
value: 35
equip_slot: head
stats: {defense: 2, crush_defense: 4}
craft:
  type: smith
  level: 11
  xp: 15.5
  inputs: iron_bar
  tools: hammer
  station: anvil
  ticks: 4
