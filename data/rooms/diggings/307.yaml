name: Mite Gallery
description: Round holes riddle the rock from floor to roof. A steady crunching comes from all of them.
area: The Diggings
map_symbol: "x"
color: "83"
exits:
  south: 308
  west: 305
objects:
  - name: holes
    description: The mites were bred to follow ore. They still do, including into pockets.
    hidden: true
mobs:
  - rock_mite
  - rock_mite
  - rock_mite
  - rock_mite
