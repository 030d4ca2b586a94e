name: Boar Run
description: >-
  A trench has been worn through the tip by heavy animals in a hurry. A concrete pipe lies beside it, just
  wide enough for one.
area: The Slags
map_symbol: x
color: "83"
exits:
  north: 1117
  south: 1104
  west: 1112
objects:
  - concrete_pipe
  - name: trench
    description: It is dead straight, and goes through a wall.
    hidden: true
mobs:
  - glazed_boar
  - glazed_boar
