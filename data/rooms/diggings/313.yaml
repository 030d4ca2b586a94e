name: Silver Stope
description: Wires of native silver curl out of the roof like roots. The floor has been swept with a feather.
area: The Diggings
map_symbol: "*"
color: "FC"
exits:
  north: 315
  east: 312
  west: 316
objects:
  - id: silver_rock
  - id: silver_rock
  - id: silver_rock
  - name: roof
    aliases: [wires]
    description: The best piece is just out of reach. Under it is a pile of boxes, and under them a hat.
    hidden: true
