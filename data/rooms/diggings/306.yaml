name: Clay Pocket
description: >-
  A seam of grey clay, older than the Earth, is dug out here to make mugs. Miners have pressed small faces
  into the wall.
area: The Diggings
map_symbol: "*"
color: "B4"
exits:
  south: 302
  east: 305
objects:
  - id: clay_rock
  - id: clay_rock
  - id: clay_rock
  - name: faces
    description: One for each foreman. They all have the same thumb-shaped dent.
    hidden: true
