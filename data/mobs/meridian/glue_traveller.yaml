name: traveller in glue
description: His wallet takes a good deal of getting out.
attackable: false
steal:
  level: 30
  xp: 44
  success: {base: 0.55, per_level: 0.005, cap: 0.7}
  drops:
    - {table: pockets_30}
  damage: 2-4
