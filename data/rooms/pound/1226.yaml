name: Last Checkpoint
description: >-
  A desk blocks the way north, with an inch to spare on either side. The Bailiffs posted here have never had a
  visitor and have been looking forward to it.
area: The Pound
map_symbol: x
color: "83"
multi_combat: true
exits:
  north: 1230
  east: 1227
  west: 1225
objects:
  - name: desk
    description: The visitors' book is open at page one. The pen has been tested daily.
    hidden: true
mobs:
  - bailiff_sergeant
  - high_bailiff
