name: Pickers' Path
description: >-
  A path winds up through heaps that have been sieved twice. The people doing it a third time carry cudgels.
area: The Slags
map_symbol: x
color: "83"
exits:
  north: 1108
  south: 1101
objects:
  - iron_rock
  - iron_rock
  - name: heaps
    description: Each has a stick in it with a rag on top. Wars have been fought over a wrong rag.
    hidden: true
mobs:
  - slag_picker
  - slag_picker
