name: Tether Field
description: >-
  Safety lines stream out from a rail, all pulled straight. Most have a clip on the end, and some have a suit.
area: The Wings
map_symbol: x
color: "83"
hazard: vacuum
exits:
  north: 1511
  west: 1518
objects:
  - name: lines
    aliases: [rail]
    description: >-
      The suits still keep their rounds. The motors in the knees do not know that anything has happened.
    hidden: true
mobs:
  - empty_suit
  - empty_suit
