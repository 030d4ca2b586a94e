name: Fallow Field
description: >-
  Thistles have this field for the year. A harvesting machine lies on its side among them, and its smaller
  relatives still patrol the furrows.
area: The Allotments
map_symbol: "x"
color: "64"
exits:
  south: 127
  east: 125
objects:
  - name: machine
    description: Its hopper holds a perfect cube of two-hundred-year-old turnip.
    hidden: true
mobs:
  - furrow_weeder
  - furrow_weeder
  - furrow_weeder
  - furrow_weeder
