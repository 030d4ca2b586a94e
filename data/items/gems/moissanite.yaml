name: moissanite
description: It throws more sparks than a diamond, and the lapidary finds it vulgar.
value: 1840
color: "9F"
craft:
  type: craft
  level: 80
  xp: 217
  inputs: uncut_moissanite
  tools: chisel
  ticks: 14
  message: You cut the moissanite.
