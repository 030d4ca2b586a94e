name: Officers' Corridor
description: >-
  The linoleum changes to carpet. Photographs of past commissioners hang in order, each taking possession of
  something.
area: The Pound
map_symbol: x
color: "83"
exits:
  east: 1226
  west: 1224
objects:
  - name: photographs
    aliases: [carpet]
    description: The ninth is taking possession of the eighth's chair, with the eighth in it.
    hidden: true
mobs:
  - bailiff_sergeant
