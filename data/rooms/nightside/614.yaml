name: Black Ice
description: >-
  The ice is so clean here that there seems to be none. Something pale and as wide as a room slides by
  underneath, taking its time.
area: Nightside
map_symbol: "~"
color: "99"
landmarks: [rays]
exits:
  north: 627
  east: 613
objects:
  - id: ghost_ray_spot
  - {id: ghost_ray_spot, wander_rooms: [614, 627], wander_interval: 150}
  - name: ice
    description: Forty metres down a bicycle stands on the bottom, on its stand.
    hidden: true
