name: Basking Slabs
description: >-
  Sheets of black slag tilt towards the low sun. It is hard to tell which are occupied until they yawn.
area: The Slags
map_symbol: x
color: "83"
exits:
  north: 1119
  south: 1106
objects:
  - name: slabs
    aliases: [sheets]
    description: A hunter has left an egg on one to fry, and his hat, and a shoe.
    hidden: true
mobs:
  - ridge_monitor
  - ridge_monitor
