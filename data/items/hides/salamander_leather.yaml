name: salamander leather
description: A coal can be carried home in it.
value: 960
craft:
  type: craft
  level: 80
  xp: 124
  inputs: salamander_hide
  station: tanning_vat
  ticks: 8
  message: You tan the hide into salamander leather.
