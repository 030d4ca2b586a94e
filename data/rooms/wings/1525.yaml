name: First Yard
description: >-
  A crosspiece as wide as a plank sticks out from the spar. Weight has nearly given up here, but not quite.
area: The Wings
map_symbol: A
color: "2D"
exits:
  down: 1510
objects:
  - ratlines
  - name: crosspiece
    description: Fingernail marks, on both sides.
    hidden: true
