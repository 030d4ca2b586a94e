name: thumping main
description: >-
  Wet, round, and jumping once a second. It is obstacle 2 of the Pipe Course, and takes Agility level 15.
inroom_description: The course goes on by the {object}thumping main{/}. Type {command}balance{/}.
obstacle:
  verb: balance
  level: 15
  xp: 10
  to: 230
  message: You step on the thumps all the way up.
  success: {base: 0.92, per_level: 0.004, cap: 1}
  damage: 1-3
  fall_to: 206
  fail_message: You step after the thump, and the next one throws you off.
