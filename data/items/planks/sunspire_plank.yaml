name: sunspire plank
description: A board with a dull shine, like a window at the end of the afternoon.
value: 1215
color: "DC"
craft:
  type: build
  level: 90
  xp: 132
  inputs: sunspire_log
  station: sawmill
  ticks: 8
  message: You saw the log into a sunspire plank.
