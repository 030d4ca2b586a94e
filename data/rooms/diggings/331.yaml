name: Refuge Hole
description: >-
  A niche with a steel door, just big enough for a shift to stand in. The floor trembles, and dust walks
  about on it.
area: The Diggings
map_symbol: "+"
color: "89"
exits:
  south: 332
  west: 330
objects:
  - id: recall_relay
  - name: door
    description: >-
      Painted inside: IT BACKS UP BEFORE IT CHARGES. IT CANNOT TURN. BE SOMEWHERE ELSE.
    hidden: true
