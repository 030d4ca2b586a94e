name: thin end
description: >-
  The last five metres of the bough, no thicker than a wrist. It is obstacle 2 of the Canopy Course, and takes
  Agility level 55.
inroom_description: The course goes on by the {object}thin end{/}. Type {command}balance{/}.
obstacle:
  verb: balance
  level: 55
  xp: 28
  to: 427
  message: The bough dips, and lobs you at the ropes.
  success: {base: 0.92, per_level: 0.004, cap: 1}
  damage: 1-7
  fall_to: 413
  fail_message: The bough dips and goes on dipping.
