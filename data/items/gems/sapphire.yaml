name: sapphire
description: The colour that the sky is said to be, elsewhere.
value: 640
color: "21"
craft:
  type: craft
  level: 60
  xp: 130
  inputs: uncut_sapphire
  tools: chisel
  ticks: 12
  message: You cut the sapphire.
