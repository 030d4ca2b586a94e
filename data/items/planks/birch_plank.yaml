name: birch plank
description: Pale, smooth and easily marked by a hot pan.
value: 16
color: "FE"
craft:
  type: build
  level: 10
  xp: 14
  inputs: birch_log
  station: sawmill
  ticks: 4
  message: You saw the log into a birch plank.
