name: goat leather
description: Supple, pebbled and nearly rid of the smell.
value: 16
craft:
  type: craft
  level: 10
  xp: 15.5
  inputs: goat_hide
  station: tanning_vat
  ticks: 4
  message: You tan the hide into goat leather.
