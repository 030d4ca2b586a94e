name: Wrights' Yard
description: >-
  A single feather from the Wings stands upright in the square, nine metres of silver foil and rib. Stairs go
  up to the Wrights' hall.
area: Foundry Row
map_symbol: W
color: "D0"
landmarks: [wrights]
exits:
  north: 819
  east: 805
  west: 803
  up: 833
objects:
  - name: feather
    description: >-
      It fell in the year 190. The wax cells along the shaft are empty, and the edges have run like a candle.
    hidden: true
