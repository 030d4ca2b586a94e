name: row of ballcocks
description: >-
  Each will bear you for about half a second. It is obstacle 5 of the Pipe Course, and takes Agility level 15.
inroom_description: The course goes on by the {object}row of ballcocks{/}. Type {command}hop{/}.
obstacle:
  verb: hop
  level: 15
  xp: 10
  to: 233
  message: You hop across, running four baths in the Terraces.
  success: {base: 0.92, per_level: 0.004, cap: 1}
  damage: 1-3
  fall_to: 206
  fail_message: You stay on one too long and go down the overflow.
