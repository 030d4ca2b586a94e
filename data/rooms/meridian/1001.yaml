name: Station Approach
description: >-
  A ramp of cobbles levels out under a clock with no hands. Porters wait by their barrows, facing the station,
  as their parents did.
area: Meridian Station
map_symbol: "+"
color: "6E"
exits:
  north: 1003
  south: 818
  east: 1002
  west: 1015
objects:
  - name: clock
    description: The hands were taken down so that the trams would stop being late.
    hidden: true
