name: boom strap
description: >-
  A loop of webbing on the end of the boom. Everything depends on when it is let go. You can {command}swing{/}
  here, with Agility level 80.
obstacle:
  verb: swing
  level: 80
  xp: 48
  ticks: 4
  to: 1528
  message: You let go on the third sunrise and fly straight.
  success: {base: 0.88, per_level: 0.008, cap: 1.0}
  damage: 4-9
  fall_to: 1510
  fail_message: You let go on the second sunrise, and meet the net at speed.
