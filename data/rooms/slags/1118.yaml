name: Crusher House
description: >-
  A jaw crusher stands open in a shed of holes. The machines that fed it have run out of rock and are
  broad-minded.
area: The Slags
map_symbol: x
color: "83"
exits:
  east: 1119
  west: 1117
objects:
  - slag_chute
  - name: jaw
    description: The emergency stop is inside the jaw. The designer is thought to have been let go.
    hidden: true
mobs:
  - crusher_feeder
  - crusher_feeder
