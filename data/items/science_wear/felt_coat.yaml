name: felt coat
description: Thick and grey. Nobody wearing one has ever had a shock from a door handle.
value: 88
requirements: {science: 20}
equip_slot: body
stats: {science_attack: 7, defense: 3, science_defense: 11}
craft:
  type: craft
  level: 26
  xp: 55
  inputs: {felt: 3, thread: 1}
  tools: needle
  ticks: 10
