name: shiny slope
description: The quick way back to the wash-house. It is obstacle 6 of the Roof Course.
inroom_description: The course goes on by the {object}shiny slope{/}. Type {command}slide{/}.
obstacle:
  verb: slide
  level: 1
  xp: 6
  to: 728
  message: You shoot down over the word GROCER and land on the tin.
