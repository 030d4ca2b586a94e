name: Steam Trap
description: >-
  A valve lets go every minute with a scream, and the room vanishes. When it comes back, things have moved
  closer.
area: The Boiler
map_symbol: x
color: "83"
exits:
  south: 1409
  east: 1406
objects:
  - name: valve
    description: >-
      A kettle has been wired under it. It is the best tea on Icarus and nobody has finished a cup.
    hidden: true
mobs:
  - pipe_salamander
  - pipe_salamander
