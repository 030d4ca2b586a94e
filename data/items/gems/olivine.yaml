name: olivine
description: Cut square, the colour of a bottle of cooking oil.
value: 40
color: "70"
craft:
  type: craft
  level: 10
  xp: 27
  inputs: uncut_olivine
  tools: chisel
  ticks: 7
  message: You cut the olivine.
