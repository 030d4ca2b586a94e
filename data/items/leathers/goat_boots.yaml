name: goat boots
description: Soft, sure-footed and inclined to climb on things.
value: 25
requirements: {defense: 10}
equip_slot: feet
stats: {ranged_attack: 1, defense: 1, science_defense: 1}
craft:
  type: craft
  level: 12
  xp: 16
  inputs: [goat_leather, thread]
  tools: needle
  ticks: 4
