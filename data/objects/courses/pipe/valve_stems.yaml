name: valve stems
description: >-
  They stick out of the main like rungs, and some of them turn. It is obstacle 1 of the Pipe Course, and takes
  Agility level 15.
inroom_description: The course starts at the {object}valve stems{/}. Type {command}climb{/}.
obstacle:
  verb: climb
  level: 15
  xp: 10
  to: 229
  message: You go up the stems without shutting off anybody important.
  success: {base: 0.92, per_level: 0.004, cap: 1}
  damage: 1-3
  fall_to: 206
  fail_message: A stem turns under you and drops you down the ladder.
