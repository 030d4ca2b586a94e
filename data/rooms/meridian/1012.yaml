name: Waiting Room
description: >-
  The fire is laid and the magazines are squared on the table. The seats have been worn to the exact shapes of
  particular people.
area: Meridian Station
map_symbol: "#"
color: "6E"
exits:
  south: 1009
  east: 1011
objects:
  - name: magazines
    description: Every crossword has been done, rubbed out and done again until the squares are holes.
    hidden: true
mobs:
  - commuter
