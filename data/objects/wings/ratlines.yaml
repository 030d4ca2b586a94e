name: ratlines
description: >-
  Wire ladders go up the mast, if that is up. You can {command}climb{/} here, with Agility level 80.
obstacle:
  verb: climb
  level: 80
  xp: 48
  ticks: 4
  to: 1526
  message: You go up the ratlines by your fingertips, legs trailing.
  success: {base: 0.88, per_level: 0.008, cap: 1.0}
  damage: 4-9
  fall_to: 1510
  fail_message: You pull too hard, overtake your own hands and sail into the net.
