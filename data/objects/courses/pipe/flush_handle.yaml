name: hanging handle
description: >-
  A china pear on the end of the chain. It is obstacle 3 of the Pipe Course, and takes Agility level 15.
inroom_description: The course goes on by the {object}hanging handle{/}. Type {command}swing{/}.
obstacle:
  verb: swing
  level: 15
  xp: 10
  to: 231
  message: You swing across the loop. Something enormous empties, far away.
  success: {base: 0.92, per_level: 0.004, cap: 1}
  damage: 1-3
  fall_to: 206
  fail_message: The handle is wetter than it looked.
