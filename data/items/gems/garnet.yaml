name: garnet
description: A deep red stone that the firm used as sandpaper.
value: 128
color: "A0"
craft:
  type: craft
  level: 30
  xp: 54
  inputs: uncut_garnet
  tools: chisel
  ticks: 9
  message: You cut the garnet.
