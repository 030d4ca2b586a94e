name: The Shine
description: >-
  The desert was melted in one afternoon and has not been touched since. Every walker has a second one
  underneath, upside down.
area: The Glass
map_symbol: x
color: "E5"
pvp: true
exits:
  north: 1309
  east: 1305
  west: 1301
objects:
  - sand_rock
  - name: reflection
    aliases: [desert]
    description: A metre down, quite clear, is a picnic table.
    hidden: true
mobs:
  - glass_skink
