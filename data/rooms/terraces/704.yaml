name: Second Terrace
description: >-
  Identical front doors face a strip of plastic lawn. Each has been made different with great effort and the
  same tin of green paint.
area: The Terraces
map_symbol: "+"
color: "FA"
exits:
  north: 707
  south: 701
  east: 705
objects:
  - name: lawn
    description: It has worn through along the path, and been darned.
    hidden: true
mobs:
  - resident
  - {id: resident, wander_rooms: [704, 707, 710], wander_interval: 60}
