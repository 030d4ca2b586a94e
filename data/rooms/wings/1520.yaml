name: Radiator Fins
description: >-
  Black vanes stand in a row, glowing dull red along their roots. Crabs of a sort work between them, picking
  off anything that would spoil the finish.
area: The Wings
map_symbol: x
color: "83"
hazard: vacuum
exits:
  north: 1514
  east: 1521
objects:
  - name: vanes
    aliases: [finish]
    description: Immaculate. It is the only part of the Wings that did not need the help.
    hidden: true
mobs:
  - radiator_crab
  - radiator_crab
