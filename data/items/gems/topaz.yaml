name: topaz
description: Long, golden and stepped like a stairwell.
value: 220
color: "DC"
craft:
  type: craft
  level: 40
  xp: 73
  inputs: uncut_topaz
  tools: chisel
  ticks: 10
  message: You cut the topaz.
