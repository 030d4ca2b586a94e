name: Mirage
description: >-
  A lake with palm trees lies a little way off in each direction. A bench has been put here for looking at it.
area: The Glass
map_symbol: "+"
color: "E5"
pvp: true
exits:
  north: 1312
  south: 1306
  west: 1315
objects:
  - sunspire_tree
  - sunspire_tree
  - name: bench
    aliases: [lake]
    description: IN MEMORY OF ALF, WHO WAS SURE.
    hidden: true
