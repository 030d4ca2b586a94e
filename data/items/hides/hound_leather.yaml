name: hound leather
description: A wiry brown leather that shakes off water.
value: 35
craft:
  type: craft
  level: 20
  xp: 24
  inputs: hound_hide
  station: tanning_vat
  ticks: 5
  message: You tan the hide into hound leather.
