name: work boots
description: Soled with conveyor belt. They come in one size, and rags are extra.
value: 6
equip_slot: feet
stats: {defense: 1}
craft:
  type: craft
  level: 3
  xp: 12.5
  inputs: [rat_leather, thread]
  tools: needle
  ticks: 4
