name: Field Gate
description: >-
  Every ship that was in port on the Tuesday is still here, in rows, getting smaller. The gate is a pair of
  cargo doors from one that has otherwise gone.
area: Breakers' Field
map_symbol: "+"
color: "89"
exits:
  north: 504
  south: 506
  east: 215
  west: 502
objects:
  - name: doors
    aliases: [gate]
    description: ALL VESSELS MUST HAVE CLEARANCE TO DEPART. A box underneath is stuffed with applications.
    hidden: true
