name: linen coat
description: Long and nearly white, with a pocket for pens. Mods seem to respect it.
value: 59
equip_slot: body
stats: {science_attack: 3, defense: 1, science_defense: 4}
craft:
  type: craft
  level: 7
  xp: 36
  inputs: {linen: 3, thread: 1}
  tools: needle
  ticks: 10
