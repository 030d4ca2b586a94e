name: skink hood
description: Close and slick, with a peak against the glare.
value: 181
requirements: {ranged: 40}
equip_slot: head
stats: {ranged_attack: 5, defense: 8, science_defense: 5}
craft:
  type: craft
  level: 43
  xp: 39
  inputs: [skink_leather, thread]
  tools: needle
  ticks: 5
