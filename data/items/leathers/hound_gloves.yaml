name: hound gloves
description: Doubled on the three fingers that draw the string.
value: 54
requirements: {defense: 20}
equip_slot: hands
stats: {ranged_attack: 2, defense: 2, science_defense: 1}
craft:
  type: craft
  level: 20
  xp: 19.5
  inputs: [hound_leather, thread]
  tools: needle
  ticks: 4
