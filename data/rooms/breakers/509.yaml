name: The Drop Tower
description: >-
  A weight goes up a lattice tower, thinks, and comes down. The machine at the bottom bottles the thump.
area: Breakers' Field
map_symbol: "&"
color: "89"
landmarks: [kinetic]
exits:
  south: 508
objects:
  - id: kinetic_rig
  - name: weight
    aliases: [tower]
    description: Cups in the Chandlery are made with lids because of it.
    hidden: true
