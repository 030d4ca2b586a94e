name: gap between gutters
description: One good jump, with an audience below. It is obstacle 4 of the Roof Course.
inroom_description: The course goes on by the {object}gap between gutters{/}. Type {command}leap{/}.
obstacle:
  verb: leap
  level: 1
  xp: 6
  to: 732
  message: You sail over. The broom follows you like a compass needle.
