name: Reject Yard
description: >-
  Miscast wheels and burnt-out motors are piled against the wall to be melted again. Copper windings spill out
  of them like stuffing.
area: Foundry Row
map_symbol: "%"
color: "89"
exits:
  south: 826
  west: 824
objects:
  - dead_motor
  - dead_motor
  - name: wheels
    description: One is square. It has an apprentice's name on it and is shown to all the new ones.
    hidden: true
