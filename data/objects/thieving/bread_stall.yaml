name: bread stall
description: >-
  Loaves are stacked on an ironing board, and the nearest is very near. A beginner could {command}steal{/}
  one.
color: "B3"
steal:
  level: 1
  xp: 15
  ticks: 4
  success: {base: 0.7, per_level: 0.004, cap: 0.82}
  respawn_ticks: 3
  damage: 1
  stun_ticks: 5
  fail_message: A bread paddle comes down on your knuckles.
  drops:
    - {item: bread, weight: 6}
    - {item: baked_potato, weight: 4}
    - {item: flour, weight: 2}
    - {item: honey_cake, weight: 1}
