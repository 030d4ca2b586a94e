name: Fan Mill
description: >-
  A ventilation fan twelve metres across turns in the draught and drives a pair of millstones. Flour has
  whitened everything downwind.
area: The Allotments
map_symbol: "m"
color: "B4"
landmarks: [mill]
exits:
  north: 123
  east: 113
  west: 115
objects:
  - id: mill
  - name: fan
    description: It was built to move the air, and now the air moves it. The miller calls this retirement.
    hidden: true
mobs:
  - miller
