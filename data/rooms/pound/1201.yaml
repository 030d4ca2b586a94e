name: Pound Gate
description: >-
  A gatehouse of whitewashed concrete stands in a wall topped with wire. The barrier is up, since the Bailiffs
  find it easier to fine people who have come in.
area: The Pound
map_symbol: "+"
color: "67"
landmarks: [pound]
exits:
  north: 1204
  south: 1025
  east: 1203
  west: 1202
objects:
  - works_tram
  - name: barrier
    aliases: [wire]
    description: >-
      A sign says VISITORS MAY GO AS FAR AS THE PARADE GROUND. Smaller letters say what happens to the rest of
      them.
    hidden: true
