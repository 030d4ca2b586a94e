name: Spar Root
description: >-
  The main spar leaves the hub here, inside a sleeve of clear fabric with just enough air in it. Riggers race
  each other out and back for the price of a dinner.
area: The Wings
map_symbol: A
color: "2D"
landmarks: [spar course]
exits:
  north: 1502
  down: 1510
objects:
  - spar_sleeve
  - name: hatch
    aliases: [times]
    description: The best times are scratched by the hatch. The very best has a small wreath round it.
    hidden: true
