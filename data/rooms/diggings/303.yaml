name: Red Drift
description: >-
  The walls are rust red and so is everyone who works them. Iron comes away here in lumps the size of
  loaves.
area: The Diggings
map_symbol: "*"
color: "83"
exits:
  north: 301
  east: 304
  west: 311
objects:
  - id: iron_rock
  - id: iron_rock
  - id: iron_rock
  - name: walls
    description: A compass has been nailed up as a joke. It points at whoever has dug most.
    hidden: true
