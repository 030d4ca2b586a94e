name: Cutters' Camp
description: Breakers eat round a fire in an upturned radar dish. None has a full set of eyebrows.
area: Breakers' Field
map_symbol: "c"
color: "89"
exits:
  north: 505
  west: 511
objects:
  - id: campfire
  - id: thermal_rig
  - name: dish
    description: It brings the heat to a point a metre above the middle. That is where the kettle hangs.
    hidden: true
