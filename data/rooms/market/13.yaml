name: The Green
description: Forty square metres of real grass, with a rope round it. Hens ignore the rope.
area: Central Market
map_symbol: ","
color: "71"
exits:
  north: 14
  east: 3
  west: 16
objects:
  - id: young_oak
  - id: nans_goats
  - name: grass
    description: Descended from the putting green of a company director. It is cut with scissors.
    hidden: true
  - name: rope
    description: A tag on it says PLEASE KEEP OFF. The hens have pecked out the OFF.
    hidden: true
mobs:
  - nan_pickering
  - hen
  - hen
  - hen
