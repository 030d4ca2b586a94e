name: length of linen
description: A stiff, oat-coloured cloth with last quarter's payroll woven into the border.
value: 12
craft:
  type: craft
  level: 1
  xp: 12
  inputs: {flax: 2}
  station: loom
  ticks: 4
  message: You weave a length of linen.
