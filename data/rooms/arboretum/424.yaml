name: Staff Door
description: >-
  The ribs come down to the ground at a steel door with frost round the edges. Nightside is on the other side
  of it.
area: The Arboretum
map_symbol: "+"
color: "1C"
exits:
  north: 423
  east: 411
  west: 606
objects:
  - name: door
    aliases: [frost]
    description: COATS MUST BE WORN. Claw marks show that the bears use the push bar.
    hidden: true
