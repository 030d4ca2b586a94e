name: Ore Dock
description: >-
  Carts tip their loads into bays along a loading dock. A clerk buys by weight, after picking out the wet
  gravel.
area: Foundry Row
map_symbol: "$"
color: "D6"
landmarks: [ore dock]
exits:
  north: 802
  south: 810
  east: 809
objects:
  - name: bays
    aliases: [carts]
    description: The bay marked HELION is the size of a teacup and has a lid.
    hidden: true
mobs:
  - ore_clerk
  - carter
