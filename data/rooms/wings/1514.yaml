name: Starboard Lock
description: >-
  This door is used less, and has a chair against it. Something has been eating the draught excluder from the
  airless side.
area: The Wings
map_symbol: "+"
color: "FB"
exits:
  south: 1520
  east: 1515
  west: 1501
objects:
  - name: chair
    aliases: [excluder]
    description: The bites are the size of plates, and scalloped.
    hidden: true
