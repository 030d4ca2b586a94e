name: hull seam
description: >-
  A line of rivet heads, and nothing on either side. It is obstacle 2 of the Hull Course, and takes Agility
  level 35.
inroom_description: The course goes on by the {object}hull seam{/}. Type {command}balance{/}.
obstacle:
  verb: balance
  level: 35
  xp: 18
  to: 527
  message: You walk the rivets with the whole Field below.
  success: {base: 0.92, per_level: 0.004, cap: 1}
  damage: 1-5
  fall_to: 519
  fail_message: You add ten scratches to the hull.
