name: glassleaf plank
description: Carpenters chalk a cross on it so that they can find it again.
value: 460
color: "9F"
craft:
  type: build
  level: 70
  xp: 82
  inputs: glassleaf_log
  station: sawmill
  ticks: 7
  message: You saw the log into a glassleaf plank.
