name: Cedar Walk
description: >-
  Cedars spread in flat shelves, one above another, and the air smells like the inside of a pencil. They were
  meant to panel the boardroom.
area: The Arboretum
map_symbol: "T"
color: "1C"
landmarks: [cedar]
exits:
  north: 413
  south: 404
  east: 407
  west: 417
objects:
  - id: cedar_tree
  - id: cedar_tree
  - id: cedar_tree
  - name: shelves
    description: >-
      The branches grow planed on the upper side. The project to grow them varnished ran out of time.
    hidden: true
