name: Lime Pits
description: >-
  White pits steam behind the tannery. A plank crosses them, thinner in the middle than it used to be.
area: Foundry Row
map_symbol: "~"
color: "5E"
exits:
  north: 811
  east: 813
objects:
  - name: plank
    description: Turned over once a year, so that it dissolves evenly.
    hidden: true
