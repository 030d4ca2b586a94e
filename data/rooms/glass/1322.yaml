name: Drying Ground
description: >-
  Senior members of the Choir lie out on racks, getting ahead. It takes a while to tell which will get up and
  fight.
area: The Glass
map_symbol: x
color: "E5"
pvp: true
exits:
  north: 1307
  east: 1323
objects:
  - name: racks
    description: Each has a small bell, rung when it is time to be turned.
    hidden: true
mobs:
  - dried_elder
  - dried_elder
