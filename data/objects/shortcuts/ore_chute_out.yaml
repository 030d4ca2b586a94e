name: ore chute
description: >-
  A steep iron trough between the carbon and the nickel. With Agility level 30, type {command}climb{/}.
obstacle:
  verb: climb
  level: 30
  xp: 5
  to: 315
  message: You come out of the chute a different colour.
