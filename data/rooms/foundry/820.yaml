name: Dispensary
description: >-
  Glass tubing covers one wall, dripping into a row of vials. The pharmacist has no eyebrows and a very steady
  hand.
area: Foundry Row
map_symbol: p
color: "79"
landmarks: [pharmacy]
exits:
  east: 823
  west: 819
objects:
  - pharmacy_bench
  - name: tubing
    description: Follow it far enough and one branch ends in a teapot.
    hidden: true
mobs:
  - pharmacist
