name: monitor boots
description: The claws have been kept, for grip.
value: 310
requirements: {defense: 50}
equip_slot: feet
stats: {ranged_attack: 3, defense: 5, science_defense: 3}
craft:
  type: craft
  level: 52
  xp: 47
  inputs: [monitor_leather, thread]
  tools: needle
  ticks: 5
