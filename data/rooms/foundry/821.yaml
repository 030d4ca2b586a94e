name: Works Canteen
description: >-
  Ranges line the wall that backs on to the furnace flue. The menu is painted on, and so is the price.
area: Foundry Row
map_symbol: R
color: "D1"
landmarks: [bakehouse]
exits:
  north: 805
  east: 822
objects:
  - range
  - name: menu
    description: "MONDAY: PIE. TUESDAY: PIE. The remaining days are covered by a ditto mark a metre high."
    hidden: true
mobs:
  - canteen_cook
