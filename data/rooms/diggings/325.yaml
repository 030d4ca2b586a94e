name: Titanium Bore
description: >-
  A round tunnel cuts through grey ore that throws white sparks. Broken pick heads lie along the foot of the
  wall.
area: The Diggings
map_symbol: "*"
color: "F7"
exits:
  east: 324
  west: 326
objects:
  - id: titanium_rock
  - id: titanium_rock
  - id: titanium_rock
  - name: heads
    aliases: [sparks]
    description: Bronze at the entrance, then iron, then steel. You can see how far each generation got.
    hidden: true
