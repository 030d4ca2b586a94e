name: moth boots
description: They come down a moment after the foot does.
value: 2350
requirements: {defense: 90}
equip_slot: feet
stats: {ranged_attack: 6, defense: 10, science_defense: 6}
craft:
  type: craft
  level: 92
  xp: 131
  inputs: [moth_leather, thread]
  tools: needle
  ticks: 7
