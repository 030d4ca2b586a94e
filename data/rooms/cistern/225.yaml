name: Filter Beds
description: >-
  Squares of raked sand stretch along the south shore. The machines that rake them have come to regard
  footprints as the enemy.
area: The Cistern
map_symbol: "x"
color: "5F"
exits:
  east: 226
  west: 218
objects:
  - id: sand_rock
  - id: sand_rock
  - name: sand
    description: >-
      Perfect parallel lines, except round one small boot, which has been raked about respectfully for
      years.
    hidden: true
mobs:
  - sand_raker
  - sand_raker
  - sand_raker
