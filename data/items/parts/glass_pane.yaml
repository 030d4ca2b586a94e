name: glass pane
description: Greenish and rippled. The world looks better through it.
value: 16
craft:
  type: craft
  level: 12
  xp: 16
  inputs: {sand: 2, ash: 1}
  station: kiln
  ticks: 4
