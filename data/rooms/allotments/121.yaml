name: Sapling Nursery
description: >-
  Young trees stand in space helmets, visors up. A few full-sized holes have been dug and left for anyone
  with a seed and patience.
area: The Allotments
map_symbol: ","
color: "6A"
exits:
  north: 120
  south: 116
  west: 122
objects:
  - id: tree_patch
  - name: helmets
    description: >-
      Each has a name on the brow. The gardeners use them: Okafor needs watering, Lindqvist has greenfly.
    hidden: true
