name: Glassleaf Glade
description: >-
  Clear leaves pass the last of the daylight down from one to another, so that the ground is brighter than the
  sky. The whole wood tinkles.
area: The Arboretum
map_symbol: "T"
color: "1C"
landmarks: [glassleaf]
exits:
  south: 423
  east: 419
objects:
  - id: glassleaf_tree
  - id: glassleaf_tree
  - id: glassleaf_tree
  - name: ground
    aliases: [leaves]
    description: Thick boots are advised in autumn, and a thick hat.
    hidden: true
