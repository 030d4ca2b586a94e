name: Entrance Hall
description: >-
  Black and white marble runs to the foot of a staircase. Two hundred and twelve years of post is stacked on a
  tray, in one column.
area: The House
map_symbol: "+"
color: "FF"
landmarks: [hall]
exits:
  north: 1609
  south: 1602
  east: 1605
  west: 1607
objects:
  - name: post
    aliases: [tray]
    description: All from the same sender, and all beginning FINAL REMINDER.
    hidden: true
