name: Level Crossing
description: >-
  A striped pole bars the road north, and everybody walks round it. Beyond the rails the verges are suddenly
  mown.
area: Meridian Station
map_symbol: "+"
color: "6E"
exits:
  north: 1201
  south: 1011
  east: 1026
  west: 1024
objects:
  - name: pole
    description: It is raised once a year, so that the Bailiffs can ticket whoever is sitting on it.
    hidden: true
