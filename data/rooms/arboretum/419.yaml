name: Cablewood Hanger
description: >-
  Trunks of twisted strand run from the ground to the roof, humming. It is no longer clear which is holding up
  which.
area: The Arboretum
map_symbol: "T"
color: "1C"
landmarks: [cablewood]
exits:
  north: 420
  east: 416
  west: 422
objects:
  - id: fallen_cedar_back
  - id: cablewood_tree
  - id: cablewood_tree
  - id: cablewood_tree
  - name: strand
    aliases: [roof]
    description: Fellers chalk a circle where the loose end will land, and then stand a long way outside it.
    hidden: true
