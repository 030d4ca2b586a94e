name: moth leather
description: Airtight, weightless and dusty to the touch.
value: 1565
craft:
  type: craft
  level: 90
  xp: 147
  inputs: moth_hide
  station: tanning_vat
  ticks: 8
  message: You tan the hide into moth leather.
