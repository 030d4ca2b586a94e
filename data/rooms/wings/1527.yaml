name: Spinning Boom
description: >-
  A counterweight goes round on an arm, taking this perch with it. The sun rises every four seconds.
area: The Wings
map_symbol: A
color: "2D"
exits:
  down: 1510
objects:
  - boom_strap
  - name: counterweight
    aliases: [arm]
    description: It is a safe. The riggers have had it open, and it was full of smaller counterweights.
    hidden: true
