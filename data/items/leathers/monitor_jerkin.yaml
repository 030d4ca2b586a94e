name: monitor jerkin
description: Nearly as good as mail, and nobody has to oil it.
value: 935
requirements: {ranged: 50}
equip_slot: body
stats: {ranged_attack: 15, defense: 28, science_defense: 17}
craft:
  type: craft
  level: 58
  xp: 136
  inputs: {monitor_leather: 3, thread: 1}
  tools: needle
  ticks: 13
