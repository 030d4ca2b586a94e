name: noonstone
description: It lets out the light of the last Noon a little at a time.
value: 3000
color: "E2"
craft:
  type: craft
  level: 90
  xp: 275
  inputs: uncut_noonstone
  tools: chisel
  ticks: 15
  message: You cut the noonstone.
