name: rustleaf
description: Red, brittle and tasting of a bitten tongue.
value: 22
color: "47"
craft:
  type: clean
  level: 20
  xp: 9.5
  inputs: dirty_rustleaf
  ticks: 2
