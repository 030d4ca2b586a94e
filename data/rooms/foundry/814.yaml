name: Fletcher's Loft
description: >-
  Staves season in the rafters over a long table drifted with feathers. The back wall is the test range, and
  so is part of the next building.
area: Foundry Row
map_symbol: f
color: "6B"
landmarks: [fletcher]
exits:
  north: 817
  west: 815
objects:
  - fletching_table
  - name: rafters
    aliases: [staves]
    description: >-
      Each has a date on it. Some were put up by the fletcher's grandfather, for a customer who still calls.
    hidden: true
mobs:
  - fletcher
