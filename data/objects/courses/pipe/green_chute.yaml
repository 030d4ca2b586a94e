name: green chute
description: >-
  There is nothing to it but starting. It is obstacle 6 of the Pipe Course, and takes Agility level 15.
inroom_description: The course goes on by the {object}green chute{/}. Type {command}slide{/}.
obstacle:
  verb: slide
  level: 15
  xp: 10
  to: 228
  message: You arrive on the platform, a button short.
