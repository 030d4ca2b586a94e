name: rat chaps
description: The tails make the laces.
value: 14
equip_slot: legs
stats: {ranged_attack: 2, defense: 2, science_defense: 1}
craft:
  type: craft
  level: 6
  xp: 24
  inputs: {rat_leather: 2, thread: 1}
  tools: needle
  ticks: 7
