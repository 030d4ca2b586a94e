name: Petting Corner
description: >-
  A low fence surrounds what two centuries have made of the rabbits. The dispenser still sells a handful of
  pellets, as a diversion.
area: The Arboretum
map_symbol: "x"
color: "1C"
exits:
  south: 401
  west: 407
objects:
  - name: dispenser
    aliases: [fence]
    description: PLEASE WASH YOUR HANDS AFTERWARDS. Somebody has changed WASH to COUNT.
    hidden: true
mobs:
  - lop_rabbit
  - lop_rabbit
  - lop_rabbit
  - lop_rabbit
