name: Salt Well
description: >-
  A shaft has been chipped down to a seep of brine. The rope is new, and is cut about once a week.
area: The Glass
map_symbol: "+"
color: "E5"
pvp: true
exits:
  south: 1326
  west: 1318
objects:
  - salt_rock
  - name: rope
    aliases: [shaft]
    description: A notice asks those who poison the well to say so, as a courtesy.
    hidden: true
