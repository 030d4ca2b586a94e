name: quartz
description: Clear as water. Squeezed, it gives off a very small shock.
value: 19
color: "FF"
craft:
  type: craft
  level: 1
  xp: 18
  inputs: uncut_quartz
  tools: chisel
  ticks: 6
  message: You cut the quartz.
