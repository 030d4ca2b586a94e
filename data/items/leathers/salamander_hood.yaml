name: salamander hood
description: Frilled at the neck to shed heat. The frill rises when the wearer is annoyed.
value: 1440
requirements: {ranged: 80}
equip_slot: head
stats: {ranged_attack: 10, defense: 17, science_defense: 11}
craft:
  type: craft
  level: 83
  xp: 98
  inputs: [salamander_leather, thread]
  tools: needle
  ticks: 6
