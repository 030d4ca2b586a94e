name: square of felt
description: Wool that has been boiled and beaten until it holds no static at all.
value: 19
craft:
  type: craft
  level: 15
  xp: 17.5
  inputs: {wool: 3}
  station: loom
  ticks: 4
  message: You beat the wool into a square of felt.
