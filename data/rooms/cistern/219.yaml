name: Boatyard
description: >-
  Hulls are made here out of anything that has not yet been shown to sink. A heap of stripped cable and dead
  pumps lies by the slip.
area: The Cistern
map_symbol: "#"
color: "4A"
exits:
  south: 234
  east: 209
objects:
  - id: dead_motor
  - name: slip
    aliases: [hulls]
    description: The current project is a wardrobe. It has good lines.
    hidden: true
