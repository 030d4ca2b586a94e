name: Control Tower
description: >-
  The top of the tower has been lowered to the ground for convenience. Its computer, with no traffic to
  direct, will think about anything that it is given.
area: Breakers' Field
map_symbol: "&"
color: "89"
landmarks: [logic]
exits:
  south: 514
  west: 523
objects:
  - id: logic_rig
  - name: computer
    aliases: [screen]
    description: >-
      It has one flight on the board, inbound, with no name and no time. It has been asked to stop.
    hidden: true
