name: Foot of the Mast
description: >-
  One cedar has grown up round a lighting mast and carried the ladder with it. Ropes and planks lead off from
  the top.
area: The Arboretum
map_symbol: "^"
color: "1C"
landmarks: [canopy]
exits:
  north: 418
  south: 408
  east: 414
  west: 416
  up: 425
objects:
  - id: cedar_tree
  - name: ladder
    aliases: [mast]
    description: >-
      The rungs get further apart each year. Older runners say that this is why their times are worse.
    hidden: true
