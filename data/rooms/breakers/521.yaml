name: Engine Park
description: >-
  Drive units stand on blocks, each as big as a cottage. Snow from the west melts before it lands on them.
area: Breakers' Field
map_symbol: "%"
color: "89"
landmarks: [drives]
exits:
  north: 519
  south: 522
  east: 516
objects:
  - id: baggage_tunnel_back
  - id: drive_wreck
  - id: drive_wreck
  - id: drive_wreck
  - name: blocks
    aliases: [units]
    description: >-
      A tag on the nearest says ALLOW TO COOL BEFORE SERVICING, and gives a date four hundred years off.
    hidden: true
