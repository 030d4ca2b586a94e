name: dripmoss
description: Wrung out, it conducts about as well as wire.
value: 38
color: "47"
craft:
  type: clean
  level: 30
  xp: 18
  inputs: dirty_dripmoss
  ticks: 3
