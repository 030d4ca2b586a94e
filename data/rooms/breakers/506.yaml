name: The Loom
description: >-
  Ships' wiring is dragged here to be untangled, and has formed a hill. Pickers sit round the foot, each
  following one strand.
area: Breakers' Field
map_symbol: "%"
color: "89"
landmarks: [wiring]
exits:
  north: 501
  west: 505
objects:
  - id: dead_motor
  - id: dead_motor
  - id: dead_motor
  - name: hill
    aliases: [strand]
    description: >-
      Two pickers once worked for a year and found that they had the same wire. They are married now.
    hidden: true
