name: carter
description: He is asleep on his feet, with the day's takings in his hatband.
attackable: false
steal:
  level: 1
  xp: 8
  success: {base: 0.55, per_level: 0.005, cap: 0.7}
  drops:
    - {table: pockets_1}
  damage: 1-2
