name: commuter
description: >-
  Hat, case, umbrella. There has been no office to go to for six generations, but one keeps it up.
attackable: false
steal:
  level: 20
  xp: 28
  success: {base: 0.55, per_level: 0.005, cap: 0.7}
  drops:
    - {table: pockets_20}
  damage: 2-3
