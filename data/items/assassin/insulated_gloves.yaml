name: insulated gloves
description: Rubber to the elbow, for pests that are live.
value: 117
equip_slot: hands
stats: {defense: 3, science_defense: 4}
craft:
  type: craft
  level: 31
  xp: 31
  inputs: {rubber_sheet: 2, thread: 1}
  tools: needle
  ticks: 5
