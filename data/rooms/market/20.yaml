name: North Steps
description: >-
  Broad steps climb north towards the Terraces. Far above the rooftops stands the House, white and shut,
  with one window lit.
area: Central Market
map_symbol: "+"
color: "B4"
exits:
  north: 701
  south: 2
  east: 21
objects:
  - name: House
    description: >-
      Five storeys, no smoke, no washing. It has been closed for 212 years and somebody still cleans the
      gutters.
    hidden: true
  - name: window
    description: Top floor, third from the left. Children are told that it goes out if they lie.
    hidden: true
