name: hanging creeper
description: >-
  It has been bred to a breaking strain, which is on the label. It is obstacle 1 of the Canopy Course, and
  takes Agility level 55.
inroom_description: The course starts at the {object}hanging creeper{/}. Type {command}swing{/}.
obstacle:
  verb: swing
  level: 55
  xp: 28
  to: 426
  message: You swing out over the leaves and drop on to the bough.
  success: {base: 0.92, per_level: 0.004, cap: 1}
  damage: 1-7
  fall_to: 413
  fail_message: You have taken hold of the other kind of creeper.
