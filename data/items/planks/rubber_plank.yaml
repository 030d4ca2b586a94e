name: rubber plank
description: Nails go in easily and are handed back overnight, so use plenty.
value: 57
color: "90"
craft:
  type: build
  level: 30
  xp: 27
  inputs: rubber_log
  station: sawmill
  ticks: 5
  message: You saw the log into a rubber plank.
