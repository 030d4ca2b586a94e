name: Rat Parliament
description: >-
  Ledges rise in tiers round a dry basin, and every ledge is full. The squeaking stops as you come in.
area: The Drains
environment: tunnel
map_symbol: x
color: "65"
multi_combat: true
exits:
  south: 913
  east: 915
objects:
  - name: basin
    description: In the middle is a heap of copper wire, wound into a very fair attempt at a coil.
    hidden: true
mobs:
  - drain_rat
  - drain_rat
  - cable_rat
  - cable_rat
