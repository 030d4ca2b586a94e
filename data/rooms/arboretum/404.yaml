name: Specimen Avenue
description: >-
  Every tree along this road has a label, a patent number and a licence agreement. Rubber lies south, cedar
  north, and the animals wherever they like.
area: The Arboretum
map_symbol: "+"
color: "1C"
exits:
  north: 408
  south: 405
  east: 402
  west: 410
objects:
  - name: label
    aliases: [agreement]
    description: By standing in the shade you accept the terms.
    hidden: true
