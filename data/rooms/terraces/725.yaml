name: Servants' Cut
description: >-
  A narrow way runs behind the villas, so that the coal need not be seen. All the best-informed people in
  the district are leaning on its walls.
area: The Terraces
map_symbol: "+"
color: "FA"
exits:
  south: 714
  east: 724
objects:
  - name: walls
    description: Bell wires run along them. A wedge of cork has been fitted to each.
    hidden: true
mobs:
  - butler
  - butler
