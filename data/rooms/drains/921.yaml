name: Choked Culvert
description: >-
  Yellow gas lies waist deep in a tunnel half stopped with silt. Shovels stand in it where the last shift left
  them.
area: The Drains
environment: tunnel
map_symbol: "!"
color: "94"
hazard: gas
exits:
  north: 920
  south: 922
objects:
  - name: gas
    description: It parts round you and closes again. A match would solve it, and most of the market too.
    hidden: true
mobs:
  - silt_bank
  - silt_bank
