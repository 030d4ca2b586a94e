name: Roach Gallery
description: The walls of this passage are brown and glossy, until a light falls on them and they leave.
area: The Drains
environment: tunnel
map_symbol: x
color: "65"
exits:
  north: 902
  west: 904
objects:
  - name: walls
    description: Behind the roaches is a mural of the water cycle, with a smiling drip.
    hidden: true
mobs:
  - glossy_roach
  - glossy_roach
  - glossy_roach
