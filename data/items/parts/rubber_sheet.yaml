name: rubber sheet
description: Black, floppy and proof against water, acid and current.
value: 38
craft:
  type: craft
  level: 24
  xp: 26.5
  inputs: latex
  station: kiln
  ticks: 5
