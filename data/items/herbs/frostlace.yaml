name: frostlace
description: A white frond, all holes. It numbs the fingers that hold it.
value: 205
color: "47"
craft:
  type: clean
  level: 70
  xp: 52
  inputs: dirty_frostlace
  ticks: 4
