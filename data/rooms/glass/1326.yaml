name: Shadow Wall
description: >-
  One concrete wall stands alone, bleached except for the shapes of a bus queue. The Choir brings it flowers.
area: The Glass
map_symbol: "+"
color: "E5"
pvp: true
exits:
  north: 1319
  east: 1327
  west: 1325
objects:
  - name: shapes
    aliases: [wall]
    description: All seven were printed again by teatime, and complained about the bus.
    hidden: true
