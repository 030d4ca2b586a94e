name: vial
description: A finger of bubbly glass with a cork. Every stim starts in one.
value: 2
stackable: true
craft:
  type: craft
  level: 3
  xp: 12.5
  inputs: sand
  station: kiln
  ticks: 4
  quantity: 3
