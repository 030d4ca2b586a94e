name: lens
description: Ground by hand until it will set fire to the bench.
value: 24
craft:
  type: craft
  level: 22
  xp: 25.5
  inputs: glass_pane
  station: gem_wheel
  ticks: 5
  message: You grind a lens.
