name: spare feathers
description: >-
  There are five spares, and the wing has sixty thousand. You can {command}squeeze{/} between them, with
  Agility level 80.
obstacle:
  verb: squeeze
  level: 80
  xp: 48
  ticks: 4
  to: 1508
  message: You breathe out and slip between the feathers.
  success: {base: 0.88, per_level: 0.008, cap: 1.0}
  damage: 4-9
  fall_to: 1510
  fail_message: A feather catches your belt and flicks you into the net.
