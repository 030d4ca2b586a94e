name: felt visor
description: A padded band with a lens on a hinge, for reading small errors.
value: 54
requirements: {science: 20}
equip_slot: head
stats: {science_attack: 3, defense: 1, science_defense: 4}
craft:
  type: craft
  level: 21
  xp: 20
  inputs: [felt, lens, thread]
  tools: needle
  ticks: 4
