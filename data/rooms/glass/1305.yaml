name: Crazing
description: >-
  Cracks run through the ground in every direction, ticking as they lengthen. Small quick lizards use them as
  streets.
area: The Glass
map_symbol: x
color: "E5"
pvp: true
exits:
  north: 1315
  south: 1318
  east: 1306
  west: 1304
objects:
  - name: cracks
    description: One opens as far as a finger, thinks, and closes again.
    hidden: true
mobs:
  - glass_skink
  - glass_skink
