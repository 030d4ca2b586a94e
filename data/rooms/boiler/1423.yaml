name: Slag Throat
description: >-
  A chute comes down from the hills above, glazed with what it has swallowed. The lumps at the bottom are not
  all lying still.
area: The Boiler
map_symbol: x
color: "83"
exits:
  north: 1418
  west: 1421
objects:
  - name: chute
    aliases: [lumps]
    description: Every so often a hunter's hat arrives.
    hidden: true
mobs:
  - clinker_crawler
  - clinker_crawler
