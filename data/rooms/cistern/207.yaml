name: Perch Jetty
description: >-
  A short jetty of pallet boards, slick with scales. Striped fish hang round the piles in plain view,
  thinking it over.
area: The Cistern
map_symbol: "~"
color: "27"
exits:
  north: 205
  west: 220
objects:
  - id: perch_spot
  - id: perch_spot
  - name: piles
    description: Ringed with the stubs of snapped lines, like a very slow beard.
    hidden: true
