name: Debtors' Yard
description: >-
  A circular path is worn knee deep in the concrete. Those who walk it inherited the debt, and the place in
  the line.
area: The Pound
map_symbol: x
color: "83"
exits:
  north: 1224
  east: 1218
objects:
  - name: path
    aliases: [concrete]
    description: The original sum was for a library book.
    hidden: true
