name: Goods Incline
description: >-
  A cobbled ramp climbs north to Meridian Station. Barrows go up on a rope and come down on trust.
area: Foundry Row
map_symbol: "+"
color: "AD"
exits:
  north: 1001
  south: 819
  west: 816
objects:
  - name: rope
    aliases: [ramp]
    description: A mattress is bolted to the wall at the bottom. It has the shape of a barrow in it.
    hidden: true
