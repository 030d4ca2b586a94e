name: The Deep End
description: >-
  The last pontoon ends over black water, with harpoons racked along its rail. A caisson ladder goes down
  inside a steel tube.
area: The Cistern
map_symbol: "~"
color: "13"
landmarks: [deeps]
exits:
  north: 223
  down: 235
objects:
  - {id: sturgeon_spot, wander_rooms: [224, 235], wander_interval: 150}
  - name: rail
    description: >-
      Depths are painted on it for the benefit of visitors: 2 M, 10 M, 40 M, NEVER MIND.
    hidden: true
