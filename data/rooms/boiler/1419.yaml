name: Blue Pond
description: >-
  Deep, still water glows from the bottom. It is the loveliest thing on Icarus and the viewing limit is nine
  seconds.
area: The Boiler
map_symbol: "!"
color: "E2"
hazard: radiation
exits:
  east: 1420
  west: 1418
objects:
  - name: water
    description: There are coins down there. The wishes were presumably short-term.
    hidden: true
mobs:
  - pond_weed
  - pond_weed
