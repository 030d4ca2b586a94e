name: feverbell
description: Small hot flowers. One sniff and the far wall comes into focus.
value: 60
color: "47"
craft:
  type: clean
  level: 40
  xp: 22
  inputs: dirty_feverbell
  ticks: 3
