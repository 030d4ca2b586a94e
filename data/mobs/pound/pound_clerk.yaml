name: filing clerk
description: She carries the petty cash on her person, in triplicate.
attackable: false
steal:
  level: 50
  xp: 84
  success: {base: 0.55, per_level: 0.005, cap: 0.7}
  drops:
    - {table: pockets_50}
  damage: 3-6
