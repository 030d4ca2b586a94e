name: panther leather
description: It makes no sound when folded, or when dropped.
value: 350
craft:
  type: craft
  level: 60
  xp: 76
  inputs: panther_hide
  station: tanning_vat
  ticks: 7
  message: You tan the hide into panther leather.
