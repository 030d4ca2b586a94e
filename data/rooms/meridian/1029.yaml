name: Station Roof
description: >-
  A plank walk crosses the glass, high over the concourse. Wax has drifted in the gutters like old snow, and a
  tin dome stands to the east.
area: Meridian Station
map_symbol: "+"
color: "6E"
exits:
  east: 1030
  down: 1008
objects:
  - choked_gutter
  - name: glass
    aliases: [plank]
    description: Seen from here, the people on the concourse all walk round the same missing bench.
    hidden: true
mobs:
  - station_pigeon
