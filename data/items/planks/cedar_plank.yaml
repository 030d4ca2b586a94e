name: cedar plank
description: Straight, red and offensive to moths.
value: 99
color: "A7"
craft:
  type: build
  level: 40
  xp: 40
  inputs: cedar_log
  station: sawmill
  ticks: 6
  message: You saw the log into a cedar plank.
