name: Nozzle Walk
description: >-
  A gangway leads west along the outside of a bell-shaped wall. Frost and heat meet here and make a small,
  constant fog.
area: The Boiler
map_symbol: "+"
color: "A6"
exits:
  east: 1428
  west: 1427
objects:
  - name: wall
    aliases: [bell]
    description: It curves away below, out through the bottom of the world.
    hidden: true
