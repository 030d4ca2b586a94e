name: boar hood
description: A crest of bristle runs down the back, handy for cleaning boots.
value: 102
requirements: {ranged: 30}
equip_slot: head
stats: {ranged_attack: 4, defense: 6, science_defense: 3}
craft:
  type: craft
  level: 33
  xp: 32
  inputs: [boar_leather, thread]
  tools: needle
  ticks: 5
