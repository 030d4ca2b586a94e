name: Scullery
description: >-
  Stone sinks overflow with clean water on to clean plates. Long jointed arms feel about under the suds.
area: The House
map_symbol: x
color: "83"
exits:
  south: 1610
  west: 1615
objects:
  - name: sinks
    aliases: [suds]
    description: The pattern came off the china in the first ten years and is kept in a jar.
    hidden: true
mobs:
  - housemaid
