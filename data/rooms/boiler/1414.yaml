name: Rod Store
description: >-
  Spent fuel stands in racks, some of which have slumped against each other. The air tastes of coins.
area: The Boiler
map_symbol: "!"
color: "E2"
hazard: radiation
exits:
  south: 1420
  west: 1413
objects:
  - name: racks
    description: A painted outline shows how far apart they should be. It is visible because they light it.
    hidden: true
mobs:
  - slumped_rack
  - slumped_rack
