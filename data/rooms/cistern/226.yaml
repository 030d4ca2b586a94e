name: Dam Walk
description: >-
  The top of the south wall is one stride wide. On one side is the water and on the other, a long way down,
  are the foundations of everything.
area: The Cistern
map_symbol: "^"
color: "4A"
exits:
  east: 227
  west: 225
objects:
  - id: leak_gauge
  - name: wall
    description: >-
      A glass strip has been cemented across a crack, to show if it widens. Eight broken strips are cemented
      beside it.
    hidden: true
