name: long gap
description: >-
  Forty metres of nothing, with a moving perch at the end. You can {command}leap{/} here, with Agility level
  80.
obstacle:
  verb: leap
  level: 80
  xp: 48
  ticks: 4
  to: 1527
  message: You push off, wait a good while, and arrive with the perch.
  success: {base: 0.88, per_level: 0.008, cap: 1.0}
  damage: 4-9
  fall_to: 1510
  fail_message: You arrive where the perch was. The net has seen it before.
