name: rat hood
description: The ears have been left on, for luck or from haste.
value: 8
equip_slot: head
stats: {ranged_attack: 1, defense: 1, science_defense: 1}
craft:
  type: craft
  level: 2
  xp: 12.5
  inputs: [rat_leather, thread]
  tools: needle
  ticks: 4
