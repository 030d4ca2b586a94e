name: Number Two Shaft
description: >-
  A cage hangs over a square hole, beside the ladder that people use instead. Warm air comes up smelling of
  struck flint.
area: The Diggings
map_symbol: ">"
color: "89"
exits:
  north: 308
  west: 303
  down: 312
objects:
  - name: cage
    description: The plate says MAX 12 PERSONS. The 2 has been scratched out, and later the 1.
    hidden: true
