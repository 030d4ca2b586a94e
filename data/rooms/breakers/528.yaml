name: Radiator Fins
description: >-
  Thin black vanes stand in a row, shoulder high and close together. They ping as the shadows cross them.
area: Breakers' Field
map_symbol: "^"
color: "B3"
exits:
  north: 527
  west: 529
objects:
  - id: fin_row
  - name: vanes
    description: A strip of trouser flies from the corner of each.
    hidden: true
