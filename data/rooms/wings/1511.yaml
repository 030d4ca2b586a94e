name: Port Lock
description: >-
  A round door has a wheel, a gauge and a mirror, for checking the back of the helmet. West and south of it
  there is no air.
area: The Wings
map_symbol: "!"
color: "FB"
landmarks: [wing works]
exits:
  south: 1519
  east: 1501
  west: 1512
objects:
  - name: gauge
    aliases: [mirror]
    description: The gauge has two marks, FINE and OUTSIDE.
    hidden: true
mobs:
  - head_rigger
