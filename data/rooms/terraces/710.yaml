name: Laundry Steps
description: >-
  Sheets cross the stairway on pulleys, five layers deep. It is possible to get from top to bottom without
  being seen above the knee.
area: The Terraces
map_symbol: "+"
color: "FA"
exits:
  east: 707
  west: 711
objects:
  - name: sheets
    aliases: [pulleys]
    description: The order of the washing is a code. Two pillowcases and a sock means a Bailiff is coming.
    hidden: true
