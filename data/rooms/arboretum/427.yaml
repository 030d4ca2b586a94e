name: Sloth Junction
description: >-
  Three ropes meet at a knot, and a sloth hangs from the knot. It was on its way out of its cage when the
  power failed.
area: The Arboretum
map_symbol: "^"
color: "4D"
exits:
  south: 428
  west: 426
objects:
  - id: three_ropes
  - name: sloth
    description: It is making good time.
    hidden: true
