name: monitor leather
description: The needle has to be steered between the studs.
value: 205
craft:
  type: craft
  level: 50
  xp: 54
  inputs: monitor_hide
  station: tanning_vat
  ticks: 6
  message: You tan the hide into monitor leather.
