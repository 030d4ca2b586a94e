name: Plate and Edge
description: >-
  An armourer and a bladesmith share one shop and test their goods on each other's. A chalk line runs down
  the middle of the floor.
area: Foundry Row
map_symbol: "$"
color: "D6"
landmarks: [armourer]
exits:
  east: 807
  west: 805
objects:
  - name: line
    aliases: [chalk]
    description: The score is kept at one end. Edge leads by two, but Plate has appealed.
    hidden: true
