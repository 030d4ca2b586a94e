name: Alder Carr
description: >-
  The ditch loses its way here and the ground turns to sponge. Alders stand on their roots, and a line of
  car seats serves as stepping stones.
area: The Allotments
map_symbol: "T"
color: "40"
exits:
  south: 129
  east: 127
objects:
  - id: alder_tree
  - id: alder_tree
  - id: alder_tree
  - name: seats
    description: The fourth one reclines.
    hidden: true
