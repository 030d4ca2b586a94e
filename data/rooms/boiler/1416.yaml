name: Salamander Beds
description: >-
  Hot pipes cross the floor, each with something orange draped along it. They were put in to find leaks, and
  now make them.
area: The Boiler
map_symbol: x
color: "83"
exits:
  east: 1417
  west: 1415
objects:
  - pump_plinth
  - name: pipes
    description: Gnawed at every joint, for the steam.
    hidden: true
mobs:
  - pipe_salamander
  - pipe_salamander
