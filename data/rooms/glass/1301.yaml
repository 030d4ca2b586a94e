name: Last Shade
description: >-
  A hoarding throws the last shadow on Icarus, and people stand in it to think things over. East of here the
  ground is glass and anyone may kill anyone.
area: The Glass
map_symbol: "+"
color: "E5"
landmarks: [glass]
exits:
  north: 1303
  south: 1302
  east: 1304
  west: 1106
objects:
  - works_tram
  - name: hoarding
    description: >-
      The west face lists what a body keeps: three things. The east face is blank, and slightly runny.
    hidden: true
