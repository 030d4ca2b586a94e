name: pressure helmet
description: A glass bowl with a rubber neck and a bottle behind. Worn, it holds off vacuum.
value: 1065
equip_slot: head
stats: {defense: 16}
craft:
  type: craft
  level: 66
  xp: 170
  inputs: {keelmetal_bar: 2, glass_pane: 2, rubber_sheet: 1}
  station: workbench
  ticks: 14
