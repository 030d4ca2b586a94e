name: sledge run
description: >-
  A groove in the ice between the inn and the lanternfish. It is somehow downhill both ways. With Agility
  level 85, type {command}slide{/}.
obstacle:
  verb: slide
  level: 85
  xp: 10
  to: 602
  message: You arrive some time before your breath.
