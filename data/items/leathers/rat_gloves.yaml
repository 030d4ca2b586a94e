name: rat gloves
description: Fingerless, there being only so much rat.
value: 8
equip_slot: hands
stats: {ranged_attack: 1, defense: 1}
craft:
  type: craft
  level: 1
  xp: 12
  inputs: [rat_leather, thread]
  tools: needle
  ticks: 4
