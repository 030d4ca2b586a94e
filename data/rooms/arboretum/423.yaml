name: Bear Pit
description: >-
  The pit has filled with two centuries of leaves and is now a slight mound. The bears walk off it in any
  direction.
area: The Arboretum
map_symbol: "x"
color: "1C"
exits:
  north: 422
  south: 424
objects:
  - name: mound
    aliases: [pit]
    description: >-
      The top of a sign sticks out: DO NOT LEAN OV.
    hidden: true
mobs:
  - bear
  - bear
  - bear
