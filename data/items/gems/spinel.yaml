name: spinel
description: It has been passed off as ruby so often that nobody here would accept a ruby.
value: 380
color: "C6"
craft:
  type: craft
  level: 50
  xp: 99
  inputs: uncut_spinel
  tools: chisel
  ticks: 11
  message: You cut the spinel.
