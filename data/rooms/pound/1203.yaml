name: Vermin Section
description: >-
  The Pest Office rents a cell here for its most serious forms. The filing cabinet has been clawed from the
  inside.
area: The Pound
map_symbol: P
color: "83"
landmarks: [pest office]
exits:
  west: 1201
objects:
  - charging_post
  - name: cabinet
    description: The drawers are LARGE, VERY LARGE and RETIRED STAFF.
    hidden: true
mobs:
  - pest_commissioner
