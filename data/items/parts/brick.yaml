name: brick
description: Stamped with a pair of wings by a mould that nobody has got round to changing.
value: 4
craft:
  type: build
  level: 1
  xp: 12
  inputs: clay
  station: kiln
  ticks: 4
  message: You fire a brick.
