name: davit arm
description: >-
  It swings out over the drop and, with luck, in again further along. It is obstacle 1 of the Hull Course, and
  takes Agility level 35.
inroom_description: The course starts at the {object}davit arm{/}. Type {command}swing{/}.
obstacle:
  verb: swing
  level: 35
  xp: 18
  to: 526
  message: The davit carries you round and sets you on the spine.
  success: {base: 0.92, per_level: 0.004, cap: 1}
  damage: 1-5
  fall_to: 519
  fail_message: The davit stops halfway. After a time, so does your grip.
