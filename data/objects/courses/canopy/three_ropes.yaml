name: three ropes
description: >-
  Hand over hand, giving way to the sloth. It is obstacle 3 of the Canopy Course, and takes Agility level 55.
inroom_description: The course goes on by the {object}three ropes{/}. Type {command}cross{/}.
obstacle:
  verb: cross
  level: 55
  xp: 28
  to: 428
  message: You overtake the sloth on the outside.
  success: {base: 0.92, per_level: 0.004, cap: 1}
  damage: 1-7
  fall_to: 413
  fail_message: What you took for a knot was the sloth.
