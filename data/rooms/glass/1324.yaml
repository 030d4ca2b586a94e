name: Scorpion Pans
description: >-
  Shallow dishes in the glass hold a little sand each, and each lot of sand has a tail. They were shipped here
  by accident, in a crate of boots.
area: The Glass
map_symbol: x
color: "E5"
pvp: true
exits:
  north: 1317
  east: 1325
objects:
  - glass_boulder
  - name: pans
    aliases: [sand]
    description: The crate is still here. So are the boots.
    hidden: true
mobs:
  - pan_scorpion
  - pan_scorpion
