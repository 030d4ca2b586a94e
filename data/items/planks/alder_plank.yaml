name: alder plank
description: Jetty timber, equally happy as a kitchen.
value: 32
color: "AD"
craft:
  type: build
  level: 20
  xp: 22
  inputs: alder_log
  station: sawmill
  ticks: 5
  message: You saw the log into an alder plank.
