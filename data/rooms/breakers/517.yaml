name: Sorting Deck
description: >-
  Pigeonholes line the hull from floor to floor, there having been no up. The sorter at the far end ticks over
  like a cooling stove.
area: Breakers' Field
map_symbol: "H"
color: "89"
landmarks: [sorter]
exits:
  north: 516
  south: 518
objects:
  - id: terminal_assembly
  - name: pigeonholes
    description: Forty thousand, each with a name. Somebody dusts them.
    hidden: true
mobs:
  - postmaster
