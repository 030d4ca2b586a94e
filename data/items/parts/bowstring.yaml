name: bowstring
description: Flax, twisted and waxed, with a loop at each end.
value: 6
craft:
  type: craft
  level: 1
  xp: 9
  inputs: flax
  station: spinning_wheel
  ticks: 3
  message: You spin a bowstring.
