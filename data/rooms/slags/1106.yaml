name: Vitrified Mile
description: >-
  The cinders begin to stick together and then to shine. Eastward the sun sits on the horizon and does not
  move.
area: The Slags
map_symbol: "+"
color: "F4"
exits:
  north: 1120
  east: 1301
  west: 1105
objects:
  - name: cinders
    description: >-
      A boot sole is set in the surface, pointing east. The other is some way on, and closer to a run.
    hidden: true
