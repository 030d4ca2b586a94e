name: Feather Rack
description: Spare feathers are stowed edge on, a hand apart. The way back lies through them.
area: The Wings
map_symbol: A
color: "2D"
exits:
  down: 1510
objects:
  - spare_feathers
