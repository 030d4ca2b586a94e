name: ironbark plank
description: The saw throws sparks all the way down. It needs oiling, not varnish.
value: 168
color: "83"
craft:
  type: build
  level: 50
  xp: 49
  inputs: ironbark_log
  station: sawmill
  ticks: 6
  message: You saw the log into an ironbark plank.
