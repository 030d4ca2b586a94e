name: West Causeway
description: >-
  A road of sunken barges crosses the end of the water. To the west, tail fins stand up from Breakers' Field
  like gravestones.
area: The Cistern
map_symbol: "+"
color: "4A"
exits:
  north: 214
  south: 216
  west: 501
objects:
  - name: barges
    description: >-
      Filled with rubble and scuttled nose to tail. You can read their names as you go: Prudence, Thrift,
      Dividend.
    hidden: true
