name: rat jerkin
description: A patchwork of a great many small decisions. It leaves the arms free to shoot.
value: 20
equip_slot: body
stats: {ranged_attack: 3, defense: 4, science_defense: 2}
craft:
  type: craft
  level: 9
  xp: 37
  inputs: {rat_leather: 3, thread: 1}
  tools: needle
  ticks: 10
