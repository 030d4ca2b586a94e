name: Under the Ribs
description: >-
  The roof is close enough to touch, and warm. Bolts the size of stools make a way along it, for anyone happy
  upside down.
area: The Arboretum
map_symbol: "^"
color: "4D"
exits:
  east: 428
  west: 430
objects:
  - id: roof_bolts
  - name: roof
    description: >-
      Wax has run down the outside of the glass and set. A leaf is pressed against the inside, trying to get
      at it.
    hidden: true
