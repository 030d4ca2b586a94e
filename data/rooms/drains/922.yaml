name: Grease Trap
description: >-
  Two centuries of frying have set on these walls in folds. A shaft goes down through the middle, and it is
  breathing.
area: The Drains
environment: tunnel
map_symbol: "!"
color: "94"
hazard: gas
exits:
  north: 921
  west: 933
  down: 929
objects:
  - name: folds
    aliases: [walls]
    description: Pick marks show where the gang cut it back last week. They are healing.
    hidden: true
mobs:
  - grease_wall
  - grease_wall
