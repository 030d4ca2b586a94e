name: Ha-ha
description: >-
  A hidden ditch keeps the Terraces out of the view. The mowers that patrol it are the size of ponies and hunt
  in the evening.
area: The House
map_symbol: x
color: "83"
exits:
  east: 1603
objects:
  - name: ditch
    description: Several balls lie in it, each cut neatly in half.
    hidden: true
mobs:
  - mower
  - mower
