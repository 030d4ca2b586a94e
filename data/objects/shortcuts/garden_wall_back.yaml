name: garden wall
description: >-
  It divides the Terraces from the market pond, and has bottle glass on top, worn smooth. With Agility level
  10, type {command}climb{/}.
obstacle:
  verb: climb
  level: 10
  xp: 3
  to: 703
  message: You go over the wall as the bathtubs once did.
