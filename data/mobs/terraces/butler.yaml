name: butler
description: He is on his break, and leaning with perfect posture. His pockets take Thieving level 60.
color: "DE"
attackable: false
steal:
  level: 60
  xp: 110
  success: {base: 0.55, per_level: 0.005, cap: 0.7}
  damage: 4
  drops: [{table: pockets_60}]
  fail_message: The butler returns your hand to you on a tray, bent.
