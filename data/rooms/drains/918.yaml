name: Settling Tank
description: >-
  A crust has formed on this tank, thick enough to walk on in most places. Long ridges move about under it.
area: The Drains
environment: tunnel
map_symbol: x
color: "65"
exits:
  north: 917
  west: 919
objects:
  - name: sticks
    description: Sticks mark the safe route. Some of the sticks are moving too.
    hidden: true
mobs:
  - crust_worm
  - crust_worm
