name: mirror visor
description: Silvered on the outside, for pests that dazzle.
value: 174
equip_slot: head
stats: {defense: 6, science_defense: 6}
craft:
  type: craft
  level: 33
  xp: 32
  inputs: [silver_bar, glass_pane, hound_leather, thread]
  tools: needle
  ticks: 5
