name: The Fall
description: >-
  The roof has come down here and has not finished. A gang clears it at about the rate that it arrives.
area: The Diggings
map_symbol: "!"
color: "D0"
exits:
  north: 316
  east: 318
objects:
  - id: steel_arch
  - name: roof
    description: Every crack has a wedge of wood in it. When one drops out, so should you.
    hidden: true
mobs:
  - rubble
  - rubble
  - rubble
hazard: rockfall
