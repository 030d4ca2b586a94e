name: boar boots
description: Hobnailed, and good for thirty years or one acid puddle.
value: 102
requirements: {defense: 30}
equip_slot: feet
stats: {ranged_attack: 2, defense: 3, science_defense: 2}
craft:
  type: craft
  level: 32
  xp: 31
  inputs: [boar_leather, thread]
  tools: needle
  ticks: 5
