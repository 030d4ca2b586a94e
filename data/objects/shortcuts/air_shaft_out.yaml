name: air shaft
description: >-
  A chimney from the Weigh House to the heavy ground, with toeholds. With Agility level 45, type
  {command}climb{/}.
obstacle:
  verb: climb
  level: 45
  xp: 6
  to: 327
  message: You work along the shaft with your back on one wall.
