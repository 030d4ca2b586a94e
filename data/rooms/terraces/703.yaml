name: Vacant Lots
description: >-
  Levelled plots wait behind a gate, each with a tap and a number. The company meant to build on them next
  quarter.
area: The Terraces
map_symbol: "L"
color: "71"
landmarks: [housing]
exits:
  north: 709
  east: 702
  up: 1700
objects:
  - id: garden_wall_out
  - name: gate
    aliases: [plots]
    description: >-
      A hoarding shows a family laughing at a salad. YOUR FUTURE HERE, it says, and for once that is an
      offer.
    hidden: true
