name: Commissioner's Office
description: >-
  A large desk stands under a larger map, on which the House is ringed in red. The Commissioner's standing
  orders are framed by the door.
area: The Pound
map_symbol: "#"
color: "67"
exits:
  west: 1230
objects:
  - name: orders
    aliases: [map]
    description: >-
      One line, in the Steward's stencil. NOBODY IS TO DISTURB THE CHAIR. The other four hundred pages are
      interpretation.
    hidden: true
mobs:
  - high_bailiff
