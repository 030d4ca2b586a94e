name: Rhubarb Patch
description: >-
  In an angle of the wall, out of sight of the office, somebody is growing things without a permit. The rows
  are dressed by the right.
area: The Pound
map_symbol: ","
color: "8B"
exits:
  north: 1215
objects:
  - vegetable_patch
  - wall_drain
  - name: rows
    aliases: [rhubarb]
    description: Each crown has a number. One has been put on a charge for bolting.
    hidden: true
