name: opal
description: Polished to a dome, with weather going on inside.
value: 72
color: "C3"
craft:
  type: craft
  level: 20
  xp: 39
  inputs: uncut_opal
  tools: chisel
  ticks: 8
  message: You cut the opal.
