name: gap in the hedge
description: >-
  A hole made by a goat, between the compost and the beans. With Agility level 5, type {command}squeeze{/}.
obstacle:
  verb: squeeze
  level: 5
  xp: 2
  to: 105
  message: You come out backwards, with twigs in.
