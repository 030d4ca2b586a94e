name: Sheep Fold
description: A ring of wheel rims holds a small, grubby flock. Tufts of wool hang on every bolt.
area: The Allotments
map_symbol: ","
color: "70"
exits:
  north: 115
  south: 110
  west: 112
objects:
  - id: penned_sheep
  - id: spinning_wheel
  - name: rims
    description: >-
      From ore trucks, each taller than a man. The sheep could walk out through the hubs and have not
      noticed.
    hidden: true
