name: Row End
description: >-
  Soot begins here, as if ruled with a line. The street runs east between chimneys, and every doorway gives
  out a different noise.
area: Foundry Row
map_symbol: "+"
color: "AD"
exits:
  north: 815
  east: 802
  west: 9
objects:
  - name: chimneys
    description: >-
      Missile tubes, drainpipes and a trombone. The Wrights can tell who is behind with an order by the smoke.
    hidden: true
mobs:
  - {id: carter, wander_rooms: [801, 802, 803, 804], wander_interval: 40}
