name: Noon Pit
description: >-
  A quarry has been opened where the melt went deepest. The tools left in it have wet rags round their
  handles.
area: The Glass
map_symbol: "*"
color: "C4"
hazard: heat
pvp: true
exits:
  north: 1327
  west: 1330
objects:
  - helion_rock
  - helion_rock
  - helion_rock
  - name: tools
    aliases: [rags]
    description: The rags are wetted by runners from the Salt Well, and arrive damp.
    hidden: true
