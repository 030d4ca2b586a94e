name: Savings Hall
description: A bank with a carpet. The pens are chained to the desks, although the ink ran out in the year 6.
area: The Terraces
map_symbol: "B"
color: "E2"
landmarks: [bank]
exits:
  north: 715
  south: 705
  west: 707
objects:
  - id: bank_booth
  - name: carpet
    description: A path has been worn to the counter, zigzagging between posts that are no longer there.
    hidden: true
