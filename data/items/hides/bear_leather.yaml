name: bear leather
description: Tanned with the fur on, since nobody could get it off.
value: 590
craft:
  type: craft
  level: 70
  xp: 91
  inputs: bear_hide
  station: tanning_vat
  ticks: 7
  message: You tan the hide into bear leather.
