name: Yellow Line
description: >-
  A stripe across the floor divides the part of the Boiler that is bad for people from the part that is worse.
  The gang boss keeps her toes just behind it.
area: The Boiler
map_symbol: "!"
color: "A6"
landmarks: [hot works]
exits:
  north: 1408
  east: 1414
  west: 1412
objects:
  - name: stripe
    description: It has been repainted several times, each time a little farther back.
    hidden: true
mobs:
  - hot_ganger
