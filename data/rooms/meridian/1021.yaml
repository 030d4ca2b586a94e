name: Underpass
description: >-
  A tunnel of cracked tile dips under the lines. A busker's hat lies on the floor, and the people behind the
  pillars are not musicians.
area: Meridian Station
map_symbol: x
color: "83"
exits:
  north: 1022
  east: 1009
objects:
  - name: hat
    description: It holds a button and a note reading ALL OF IT, PLEASE.
    hidden: true
mobs:
  - footpad
  - footpad
