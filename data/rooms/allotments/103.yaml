name: Long Beds
description: >-
  Raised beds edged with solar panels run the length of the slope. String marks whose is whose, and has been
  moved in the night.
area: The Allotments
map_symbol: ","
color: "6A"
landmarks: [allotments]
exits:
  north: 106
  west: 104
objects:
  - name: string
    description: >-
      There are two sets of peg holes, a finger's width apart. The feud is in its third generation.
    hidden: true
  - name: panels
    description: They still make a trickle of current. It keeps the slugs off.
    hidden: true
