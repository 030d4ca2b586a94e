name: Hot Cell
description: >-
  Steel arms hang from the ceiling behind a broken window. They have been left to their own devices, and have
  made several.
area: The Boiler
map_symbol: x
color: "E2"
hazard: radiation
exits:
  north: 1414
  south: 1425
  west: 1419
objects:
  - name: arms
    aliases: [window]
    description: One pair is knitting.
    hidden: true
mobs:
  - hot_cell_arm
  - hot_cell_arm
