name: skink leather
description: It slides one way under the hand and not the other.
value: 120
craft:
  type: craft
  level: 40
  xp: 44
  inputs: skink_hide
  station: tanning_vat
  ticks: 6
  message: You tan the hide into skink leather.
