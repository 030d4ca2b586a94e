name: swinging boom
description: >-
  The end comes by once a minute and does not wait. It is obstacle 4 of the Canopy Course, and takes Agility
  level 55.
inroom_description: The course goes on by the {object}swinging boom{/}. Type {command}leap{/}.
obstacle:
  verb: leap
  level: 55
  xp: 28
  to: 429
  message: You catch the boom and ride it round in the rain.
  success: {base: 0.92, per_level: 0.004, cap: 1}
  damage: 1-7
  fall_to: 413
  fail_message: You leap to where the boom was.
