name: broken back
description: >-
  Three metres across and eleven decks down. It is obstacle 3 of the Hull Course, and takes Agility level 35.
inroom_description: The course goes on by the {object}broken back{/}. Type {command}leap{/}.
obstacle:
  verb: leap
  level: 35
  xp: 18
  to: 528
  message: You clear the break and roll.
  success: {base: 0.92, per_level: 0.004, cap: 1}
  damage: 1-5
  fall_to: 519
  fail_message: You get a chord. It is a minor one.
