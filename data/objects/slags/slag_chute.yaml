name: slag chute
description: >-
  A glazed chute under the crusher, going down to the Boiler. It is one way. You can {command}slide{/} here,
  with Agility level 65.
obstacle:
  verb: slide
  level: 65
  xp: 10
  ticks: 6
  to: 1423
  message: You go down the chute feet first, getting warmer.
