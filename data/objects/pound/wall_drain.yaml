name: wall drain
description: >-
  A culvert under the wall, where the rhubarb goes out to market. It comes up at the Substation. You can
  {command}squeeze{/} here, with Agility level 45.
obstacle:
  verb: squeeze
  level: 45
  xp: 10
  ticks: 6
  to: 1023
  message: You go through the drain on your elbows and come out among the transformers.
