name: monitor hood
description: Falling gravel bounces off it with a noise like applause.
value: 310
requirements: {ranged: 50}
equip_slot: head
stats: {ranged_attack: 6, defense: 10, science_defense: 6}
craft:
  type: craft
  level: 53
  xp: 48
  inputs: [monitor_leather, thread]
  tools: needle
  ticks: 5
