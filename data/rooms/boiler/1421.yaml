name: Firing Aisle
description: >-
  Iron doors line both walls, with a glare round the edge of each. The machines that tend them have worn a dip
  in the floor.
area: The Boiler
map_symbol: x
color: "83"
exits:
  north: 1417
  south: 1428
  east: 1423
  west: 1422
objects:
  - furnace
  - name: doors
    description: >-
      Painted on. The designers thought that a reactor should be reassuring, and the staff were built to
      believe it.
    hidden: true
mobs:
  - fireman
  - fireman
