name: Ironbark Stand
description: >-
  These trees draw metal from the ground and rust in wet weather. Fallen leaves have to be swept up with a
  magnet.
area: The Arboretum
map_symbol: "T"
color: "1C"
landmarks: [ironbark]
exits:
  north: 421
  south: 417
  east: 413
  west: 419
objects:
  - id: ironbark_tree
  - id: ironbark_tree
  - id: ironbark_tree
  - name: leaves
    aliases: [magnet]
    description: The loggers shave with them.
    hidden: true
