name: felt trousers
description: Warm, silent and shaped like two drainpipes.
value: 59
requirements: {science: 20}
equip_slot: legs
stats: {science_attack: 5, defense: 2, science_defense: 7}
craft:
  type: craft
  level: 24
  xp: 37
  inputs: {felt: 2, thread: 1}
  tools: needle
  ticks: 7
