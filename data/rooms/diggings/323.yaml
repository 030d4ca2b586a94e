name: The Winze
description: A shaft goes down at a slant, perfectly round and smooth as a gun barrel. No pick made it.
area: The Diggings
map_symbol: ">"
color: "89"
exits:
  north: 321
  down: 324
objects:
  - name: shaft
    description: >-
      A spiral groove runs down the wall. Lay a hand on it and you can feel something turning, a long way
      off.
    hidden: true
