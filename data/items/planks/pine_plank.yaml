name: pine plank
description: It has a knothole to look through and will have a warp by Thursday.
value: 6
color: "6B"
craft:
  type: build
  level: 1
  xp: 11
  inputs: pine_log
  station: sawmill
  ticks: 4
  message: You saw the log into a pine plank.
