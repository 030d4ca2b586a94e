name: air trunk
description: >-
  It is square, and you will be too. It is obstacle 5 of the Hull Course, and takes Agility level 35.
inroom_description: The course goes on by the {object}air trunk{/}. Type {command}crawl{/}.
obstacle:
  verb: crawl
  level: 35
  xp: 18
  to: 530
  message: You boom through the trunk above the dinner tables.
  success: {base: 0.92, per_level: 0.004, cap: 1}
  damage: 1-5
  fall_to: 519
  fail_message: A grating gives way. You leave by the ballroom.
