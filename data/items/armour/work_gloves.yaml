name: work gloves
description: Stiff with old grease, and curled to fit a handle.
value: 4
equip_slot: hands
stats: {defense: 1}
craft:
  type: craft
  level: 2
  xp: 12.5
  inputs: [linen, thread]
  tools: needle
  ticks: 4
