name: cablewood plank
description: It will bend into a hoop and bear a cart while doing so.
value: 280
color: "8A"
craft:
  type: build
  level: 60
  xp: 68
  inputs: cablewood_log
  station: sawmill
  ticks: 7
  message: You saw the log into a cablewood plank.
