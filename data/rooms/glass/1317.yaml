name: Shard Dunes
description: >-
  The wind has broken the surface and heaped it up. The dunes hiss as they move, and so does what lives in
  them.
area: The Glass
map_symbol: x
color: "E5"
pvp: true
exits:
  south: 1324
  east: 1318
objects:
  - name: dunes
    description: They advance a metre a year and leave the bones very clean.
    hidden: true
mobs:
  - dune_viper
  - dune_viper
