name: Clamp Store
description: >-
  Yellow wheel clamps are stacked to the roof, among the remains of what they were put on. With no cars to
  hand, the Bailiffs have tried goats.
area: The Pound
map_symbol: "%"
color: "89"
exits:
  west: 1209
objects:
  - cargo_lander
  - name: clamps
    description: One is very small, and was for a pram.
    hidden: true
