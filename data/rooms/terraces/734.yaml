name: Bowling Green
description: >-
  A square of green felt, brushed daily. The asteroid's spin pulls every ball to the left, and visitors are
  not told.
area: The Terraces
map_symbol: ","
color: "71"
exits:
  north: 717
  south: 735
objects:
  - name: felt
    description: Cut from nine billiard tables. The pockets were left in, for interest.
    hidden: true
mobs:
  - resident
