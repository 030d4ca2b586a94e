name: Cab Rank
description: >-
  Six driverless cabs stand nose to tail on their rims. Families live in the first five, and move up one when
  the front family leaves.
area: Meridian Station
map_symbol: "+"
color: "6E"
exits:
  north: 1004
  east: 1001
  west: 1016
objects:
  - name: cabs
    description: The meters are running. Nobody can afford to get out.
    hidden: true
