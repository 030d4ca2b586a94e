name: Heavy Ground
description: >-
  The ore here is so dense that a full pocket will take your trousers down. Lamps lean slightly towards the
  wall.
area: The Diggings
map_symbol: "*"
color: "F4"
exits:
  north: 326
  east: 328
objects:
  - id: air_shaft_back
  - id: tungsten_rock
  - id: tungsten_rock
  - id: tungsten_rock
  - name: wall
    aliases: [lamps]
    description: A plumb line hangs beside a painted vertical. They disagree by a finger's width.
    hidden: true
