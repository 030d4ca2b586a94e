name: Escape Hatch
description: >-
  A yellow slide has inflated from the side of the ship, northwards. It is pumped up every morning by the
  youngest apprentice.
area: Breakers' Field
map_symbol: "^"
color: "B3"
exits:
  north: 525
  east: 529
objects:
  - id: yellow_slide
  - name: pump
    description: A pictogram asks you to remove high heels. A row of them stands beside it.
    hidden: true
