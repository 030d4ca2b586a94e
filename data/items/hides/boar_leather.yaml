name: boar leather
description: Thick as a sole, with the bristle holes in threes.
value: 67
craft:
  type: craft
  level: 30
  xp: 30
  inputs: boar_hide
  station: tanning_vat
  ticks: 5
  message: You tan the hide into boar leather.
