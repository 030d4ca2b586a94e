name: Pine Plantation
description: >-
  Pines grow close and dark up the valley side, and needles deaden every step. Stumps show that it is
  nobody's plantation in particular.
area: The Allotments
map_symbol: "T"
color: "22"
exits:
  north: 119
  south: 117
objects:
  - id: pine_tree
  - id: pine_tree
  - id: pine_tree
  - name: stumps
    description: >-
      Count the rings. One in each year is scorched brown, and the brown ones get thicker towards the bark.
    hidden: true
