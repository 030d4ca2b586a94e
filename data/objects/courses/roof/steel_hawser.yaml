name: steel hawser
description: It sags in the middle, about where the nightshirts are. It is obstacle 2 of the Roof Course.
inroom_description: The course goes on by the {object}steel hawser{/}. Type {command}cross{/}.
obstacle:
  verb: cross
  level: 1
  xp: 6
  to: 730
  message: You cross the street with your arms out, wiping your feet.
