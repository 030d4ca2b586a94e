name: waxflower
description: It opens once an orbit, at Noon, and can be fooled with a stove.
value: 445
color: "47"
craft:
  type: clean
  level: 90
  xp: 92
  inputs: dirty_waxflower
  ticks: 5
