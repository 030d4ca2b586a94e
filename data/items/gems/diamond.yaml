name: diamond
description: Fifty-seven facets, each of which ruined a chisel.
value: 1085
color: "E7"
craft:
  type: craft
  level: 70
  xp: 169
  inputs: uncut_diamond
  tools: chisel
  ticks: 13
  message: You cut the diamond.
