name: rat leather
description: Thin and soft, in pieces about the size of a sock. It takes a needle and thread.
value: 4
craft:
  type: craft
  level: 1
  xp: 12
  inputs: rat_hide
  station: tanning_vat
  ticks: 4
  message: You tan the hide into rat leather.
