name: The Sawpit
description: >-
  A trench runs under a trestle, knee deep in red dust. The top sawyer's job is hereditary and so is the
  bottom sawyer's cough.
area: The Arboretum
map_symbol: "w"
color: "1C"
landmarks: [sawpit]
exits:
  north: 416
  south: 410
  east: 408
objects:
  - id: sawmill
  - id: fletching_table
  - name: trench
    aliases: [trestle]
    description: Blunt saws are stacked by the tree that did it. The cablewood pile is all handles.
    hidden: true
