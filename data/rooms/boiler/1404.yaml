name: Pipe Gallery
description: Pipes of every size run south, lagged like sore legs. Arrows on them show which way to run.
area: The Boiler
map_symbol: "+"
color: "A6"
exits:
  north: 1401
  south: 1411
  east: 1405
  west: 1406
objects:
  - name: arrows
    aliases: [pipes]
    description: They disagree.
    hidden: true
