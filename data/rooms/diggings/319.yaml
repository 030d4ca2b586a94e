name: Hanging Wall
description: >-
  A slab the size of a tram hangs overhead by one corner. The rock under it is the richest on the level,
  naturally.
area: The Diggings
map_symbol: "!"
color: "D0"
exits:
  north: 318
  east: 333
objects:
  - id: steel_arch
  - id: gem_rock
  - id: cobalt_rock
  - id: wil_tench
  - name: slab
    description: A betting book is chained beneath it. All the dates so far have lost.
    hidden: true
mobs:
  - loose_slab
  - loose_slab
hazard: rockfall
